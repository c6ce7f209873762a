// Writes the module "sentences" from the messages ui.TABLE.NAME of data/translations. Each table is
// an export, so that tsc checks its names and a page carries only the tables that it imports.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
import { po } from "gettext-parser";
import type { Template } from "../../../lib/report/page/shared.js";

const folder = "../../data/translations";
const names = [...new Set(["en", "fr", ...readdirSync(folder).flatMap((file) => /^.*(?=\.po$)/.exec(file) ?? [])])];

function templatesOf(language: string): Map<string, Template> {
  const { headers, translations } = po.parse(readFileSync(`${folder}/${language}.po`));
  const rule = /plural=([^;]*)/.exec(headers["Plural-Forms"] ?? "")?.[1] ?? "0";
  const digits = runInNewContext(`Array.from({ length: 200 }, (_, n) => Number(${rule})).join("")`) as string;
  const templates = new Map<string, Template>();
  for (const { msgid, msgid_plural: counted, msgstr: forms, comments } of Object.values(translations[""] ?? {})) {
    if (!forms[0] || comments?.flag?.includes("fuzzy")) continue;
    templates.set(msgid, counted ? [forms, Number(counted[1]), digits.replace(/(.)\1*$/, "$1")] : [forms]);
  }
  return templates;
}

const files = names.map(templatesOf);
const fieldsOf = ([forms]: Template): string => [...new Set(forms.join().match(/\{\d\}/g))].sort().join();

const tables: Record<string, Record<string, Template[]>> = {};
for (const [key, english] of files[0] ?? []) {
  const [, table, name] = /^ui\.(\w+)\.(.*)/.exec(key) ?? [];
  if (!table || !name) continue;
  (tables[table] ??= {})[name] = files.map((file, i) => {
    const template = file.get(key) ?? (names[i] === "fr" ? undefined : english);
    if (template && fieldsOf(template) === fieldsOf(english)) return template;
    throw new Error(`${key} is missing from ${names[i] ?? ""}.po, or has other values than in en.po`);
  });
}

// A page writes a language as a browser does: pt-BR.
const languages = names.map((name, i) => [name.replace("_", "-"), files[i]?.get("language.name")?.[0][0] ?? name]);
const exported = Object.entries({ languages, ...tables })
  .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)} as const;\n`);
mkdirSync("../../build-web", { recursive: true });
writeFileSync("../../build-web/sentences.ts", exported.join(""));
