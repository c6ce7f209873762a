// The choice of the words that the solver may suggest.
import * as sentences from "sentences";
import { choice } from "../shared/dom.ts";
import { catalogue } from "../shared/messages.ts";

const label = catalogue(sentences.option);

export const vocabularies = ["common", "clean", "all"] as const;
export type Vocabulary = (typeof vocabularies)[number];

export const vocabularyChoice = (id: string, current: Vocabulary, onChange: (vocabulary: Vocabulary) => unknown): HTMLElement =>
  choice(id, label("vocabulary"), vocabularies.map((name) => [name, label(`vocabulary=${name}`)] as const), current, onChange);
