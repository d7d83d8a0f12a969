import { useEffect, useState } from "preact/hooks";
import { asProblem, loginNeeded, Problem, send } from "../lib/api";
import { t } from "../lib/i18n";
import { href, replacePlace } from "../lib/router";
import { me } from "../lib/session";
import { Form, Submit, TextField } from "../ui/form";
import { LanguageChoice } from "../ui/preference-controls";
import { toast } from "../ui/toasts";

async function logIn(target: "/login" | "/login-link", proof: object): Promise<void> {
  me.set(await send("POST", target, proof));
  loginNeeded.set(false);
}

export function LoginByLink({ code }: { code: string }) {
  useEffect(() => {
    void logIn("/login-link", { code })
      .catch((error: unknown) => {
        loginNeeded.set(false);
        const problem = asProblem(error);
        toast(
          problem.status === 401 ? t("This login link has been used, or has expired.") : problem.message,
          "bad",
        );
      })
      .then(() => replacePlace(href("/")));
  }, [code]);
  return null;
}

export function LoginPage() {
  const [name, setName] = useState(me.value?.name ?? "");
  const [password, setPassword] = useState("");
  useEffect(() => document.querySelector<HTMLElement>(".login input")?.focus(), []);
  const submit = () =>
    logIn("/login", { name: name.trim(), password }).catch((error: unknown) => {
      throw asProblem(error).status === 401 ? new Problem(401, t("Wrong name or password.")) : error;
    });
  return (
    <main class="login">
      <h1 class="brand">
        <img src="icon.svg" alt="" />
        Tickring
      </h1>
      <Form class="card padded" onSubmit={submit}>
        {(busy) => (
          <>
            <TextField
              name="name"
              label={t("User name")}
              autocomplete="username"
              required
              value={name}
              onChange={setName}
            />
            <TextField
              name="password"
              label={t("Password")}
              type="password"
              autocomplete="current-password"
              required
              value={password}
              onChange={setPassword}
            />
            <Submit busy={busy}>{t("Log in")}</Submit>
          </>
        )}
      </Form>
      <p class="note">
        {t(
          "First time here? Open the link in the server's terminal, or log in as admin with the password in the file admin-password in its data folder.",
        )}
      </p>
      <LanguageChoice />
    </main>
  );
}
