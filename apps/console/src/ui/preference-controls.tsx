import { t } from "../lib/i18n";
import { prefer, preferences } from "../lib/preferences";
import { Segments } from "./controls";

export function LanguageChoice() {
  return (
    <Segments
      label={t("Language")}
      value={preferences.value.language}
      options={[
        ["en", "English"],
        ["zh-CN", "中文"],
      ]}
      onChange={(language) => prefer({ language })}
    />
  );
}

export function PreferenceControls() {
  return (
    <div class="preferences">
      <Segments
        label={t("Clock")}
        value={preferences.value.clock}
        options={[
          ["local", t("Local time")],
          ["utc", "UTC"],
        ]}
        onChange={(clock) => prefer({ clock })}
      />
      <Segments
        label={t("Theme")}
        value={preferences.value.theme}
        options={[
          ["auto", t("Auto")],
          ["light", t("Light")],
          ["dark", t("Dark")],
        ]}
        onChange={(theme) => prefer({ theme })}
      />
      <LanguageChoice />
    </div>
  );
}
