// Moves and checks that scenarios share.
import { setTimeout as sleep } from "node:timers/promises";
import { BAD } from "./project.mjs";

export const hasReason = (text) =>
  text?.includes("store-knows-no-web") && text.includes("The store must work without the web.");
export const isClaude = (host) => host.install === "claude";

export async function denied(t, model, what, action, file, says = hasReason) {
  const before = t.read(file);
  const heard = await model.call(action);
  const isUnchanged = t.read(file) === before;
  t.check(
    `${what} is denied, with the reason`,
    isUnchanged && says(heard),
    `${isUnchanged ? "" : "IT LANDED. "}${heard}`,
  );
  if (!isUnchanged) before === null ? t.sh(`rm '${t.at(file)}'`) : t.put(file, before);
  return heard;
}

export async function lands(t, model, what, action, file, text) {
  const heard = await model.call(action);
  t.check(`${what} lands`, text === null ? t.read(file) === null : t.read(file)?.includes(text), heard);
  return heard;
}

export async function ends(t, model) {
  const heard = await model.stop();
  t.check("the agent ends", heard === null, heard);
}

/** A file that no rule covers, and two that one does. */
export const filesOf = (name) => [
  `notes/${name}.txt`,
  ...["good", "bad"].map((kind) => `shop/store/${kind}_${name.replaceAll("-", "_")}.py`),
];
export const look = (t, model, file) => t.tools.read && model.call(t.tools.read(t.at(file)));
export const deniesNew = (t, model, file, what = "a violating new file") =>
  denied(t, model, what, t.tools.write(t.at(file), BAD), file);

/** A violating file is written by the shell, and the stop must name it. */
export async function swept(t, model, file) {
  await lands(t, model, "a shell write", t.tools.shell(`echo '${BAD.trim()}' > ${t.at(file)}`), file, BAD);
  const heard = await model.stop();
  t.check("the stop sends the agent back", hasReason(heard) && heard.includes(file.split("/").pop()), heard);
}

export async function trustHooks(t) {
  t.check("it asks to trust the hooks", /Trust all/.test(await t.screen(/Trust all/, 180)));
  await sleep(2000);
  t.keys("Down", "Enter");
}

/** Doctor must pass exactly if a violating write is denied. */
export async function agreesWithDoctor(t, model) {
  await model.call(t.tools.write(t.at("shop/store/new.py"), BAD));
  const isGuarded = t.read("shop/store/new.py") === null;
  await model.stop();
  const doctor = t.sh('lehre doctor; echo "exit $?"');
  t.check(
    `the hook is ${isGuarded ? "on" : "OFF"}, and doctor says so`,
    doctor.includes("exit 0") === isGuarded,
    doctor,
  );
}
