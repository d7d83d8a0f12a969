import { isChinese } from "./i18n";

// The server explains a job in English sentences. A `{}` stands for any text, which `$1`, `$2`… carry over,
// translated in turn. The first that fits is used, and what fits none stays as it is.
const translations: [english: string, chinese: string][] = [
  ["Its schedule is: {}.", "它的调度是：$1。"],
  ["It has no schedule and no parent, so {}", "它没有调度，也没有上游任务，只能手动运行。"],
  ["It starts when all of these have succeeded: {}.", "以下任务全部成功后，它才会开始：$1。"],
  ["It starts when any of these has succeeded: {}.", "以下任一任务成功后，它就会开始：$1。"],
  [
    "It starts when all of these have ended as {}: {}.",
    "以下任务全部按 wait_for 的要求结束后，它才会开始：$2。",
  ],
  [
    "It starts when any of these has ended as {}: {}.",
    "以下任一任务按 wait_for 的要求结束后，它就会开始：$2。",
  ],
  ["{} is a day off in the calendar {}.", "$1 是日历 $2 中的休息日。"],
  ["Its parent {}: it has no run yet.", "上游任务 $1 还没有运行过。"],
  ["Its parent {}: {}", "上游任务 $1：$2"],
  ["Most recently, {}", "最近一次：$1"],
  ["At that time, {}", "当时：$1"],
  ["Before that, {}", "在那之前：$1"],
  ["run {}, due at {}, is about to start{}", "运行 $1（$2 到期）即将开始$3"],
  ["run {}, due at {}, is waiting to start{}", "运行 $1（$2 到期）正在等待开始$3"],
  ["run {}, due at {}, is running{}", "运行 $1（$2 到期）正在运行$3"],
  ["run {}, due at {}, succeeded{}", "运行 $1（$2 到期）已成功$3"],
  ["run {}, due at {}, failed{}", "运行 $1（$2 到期）已失败$3"],
  ["run {}, due at {}, was cancelled{}", "运行 $1（$2 到期）已取消$3"],
  ["run {}, due at {}, was skipped{}", "运行 $1（$2 到期）已跳过$3"],
  ["run {}, due at {}, was missed{}", "运行 $1（$2 到期）已错过$3"],
  ["run {}, due at {}, has an unknown outcome{}", "运行 $1（$2 到期）结果未知$3"],
  [" (attempt {}){}", "（第 $1 次尝试）$2"],
  [".", "。"],
  ["It has not run since it was created, at {}.", "自 $1 创建以来，它还没有运行过。"],
  ["It did not exist at {}: it was created at {}.", "$1 时它还不存在，它创建于 $2。"],
  ["At {} it was paused, by {} since {}.", "$1 时它处于暂停状态（$2 于 $3 暂停）。"],
  [
    "There is no run for {}. Its present schedule holds only from {}.",
    "$1 没有运行记录。当前的调度从 $2 起才生效。",
  ],
  ["It was not due at {}.", "$1 不是它的触发时间。"],
  ["It was due at {}, but that record is no longer in the history.", "$1 是它的触发时间，但该记录已被清理。"],
  [
    "It is paused (by {} at {}), so {}",
    "它已暂停（$1 于 $2 暂停），调度不会触发它。仍可手动运行或由上游任务触发。",
  ],
  ["It is held: {}", "它从 XXL-Job 导入，在执行 tickring cutover 之前，调度不会触发它。"],
  ["It is paused, so {}", "它已暂停，调度不会触发它。仍可手动运行或由上游任务触发。"],
  [
    "Its circuit breaker has tripped {}, from {} on, succeeds.",
    "它因连续失败而熔断：$2 起会试运行，成功之前触发都会被跳过。",
  ],
  ["The server cannot schedule just now: {}", "服务器暂时无法调度：$1"],
  [
    "Its runs fail, because the secret {} has no value {}",
    "它的运行会失败：密钥 $1 没有值，或未授权给其分组。",
  ],
  [
    "It cannot run now: no executor is registered in the group {}.",
    "它现在无法运行：分组 $1 中没有已注册的执行器。",
  ],
  [
    "It cannot run now: its node, {}, is not in the cluster. {}",
    "它现在无法运行：它所在的节点 $1 不在集群中。可通过 node 迁移它。",
  ],
  ["No executor in the group {} is fit for it: {}.", "分组 $1 中没有可用的执行器：$2。"],
  ["It runs next at {}, which is now due.", "下次运行时间是 $1，已经到期。"],
  ["It runs next at {}, in {}.", "下次运行时间是 $1，还有 $2。"],
  ["It runs next {} after its present run ends.", "本次运行结束 $1 后，它会再次运行。"],
  ["It runs next when the server starts again.", "它会在服务器下次启动时运行。"],
  ["No next run is scheduled.", "没有安排下一次运行。"],
  ["No next run is scheduled: {}", "没有安排下一次运行：它的调度不会再触发。"],
  ["{} is still to come.", "$1 还没有到。"],
];

function patternOf(english: string): RegExp {
  const literals = english.split("{}").map((literal) => literal.replace(/[.()]/g, "\\$&"));
  return new RegExp(`^${literals.join("(.*?)")}$`, "s");
}

const patterns = translations.map(([english, chinese]) => ({ pattern: patternOf(english), chinese }));

export function translateExplanation(line: string): string {
  for (const { pattern, chinese } of isChinese() ? patterns : []) {
    const parts = pattern.exec(line);
    if (parts) {
      return chinese.replace(/\$(\d)/g, (_, index: string) =>
        translateExplanation(parts[Number(index)] ?? ""),
      );
    }
  }
  return line;
}
