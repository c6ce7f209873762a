"use strict";
// The decision trees. Every verdict comes from the library, with the tree.

/** @type {Map<number, TreeNode>} */
const decodedTrees = new Map();

/**
 * Reads what `append_compact_tree` of html.cpp wrote.
 * @param {string} code
 */
function decodeTree(code) {
  const items = code.split(" ");
  let at = 0;
  function readNode() {
    const item = required(items[at++]);
    const mark = item.search(/[!?]/);
    const wins = item[mark] === "!";
    /** @type {TreeNode} */
    const node = {
      guess: item.slice(mark + 1), wins, reachedBy: parseInt(item, 36), children: [], words: wins ? 1 : 0, depth: 1,
    };
    if (items[at] === "(") {
      for (at++; items[at] !== ")"; ) node.children.push(readNode());
      at++;
    }
    for (const child of node.children) {
      node.words += child.words;
      node.depth = Math.max(node.depth, child.depth + 1);
    }
    return node;
  }
  return readNode();
}

/**
 * A class is decoded when it is first needed.
 * @param {number} classIndex
 */
function rootOf(classIndex) {
  const root = decodedTrees.get(classIndex) ?? decodeTree(required(data.trees[classIndex]));
  decodedTrees.set(classIndex, root);
  return root;
}

/** @param {TreeNode} node */
const verdictBefore = (node) => node.reachedBy.toString(3).padStart(lettersOf(node.guess).length, "0");

/** @param {TreeNode} node */
const winningVerdict = (node) => "2".repeat(lettersOf(node.guess).length);

/**
 * The node that `verdict` leads to: `node` itself for a win, and none if no target gives it.
 * @param {TreeNode} node
 * @param {string} verdict
 */
function nodeAfter(node, verdict) {
  const win = winningVerdict(node);
  if (verdict === win) return node.wins ? node : undefined;
  if (verdict.length !== win.length || !/^[012]+$/.test(verdict)) return undefined;
  const code = parseInt(verdict, 3);
  return node.children.find((child) => child.reachedBy === code);
}

/**
 * Plays the verdicts for as long as the tree has them. The last word left wins without one.
 * @param {Position} position
 */
function follow({ classIndex, verdicts }) {
  let node = rootOf(classIndex);
  const path = [node];
  let won = node.children.length === 0;
  let followed = 0;
  for (const verdict of verdicts) {
    const next = won ? undefined : nodeAfter(node, verdict);
    if (!next) break;
    followed++;
    won = next === node || next.children.length === 0;
    if (next !== node) path.push(next);
    node = next;
  }
  return { path, node, won, position: { classIndex, verdicts: verdicts.slice(0, followed) } };
}

/**
 * @param {number} classIndex
 * @param {(target: string, path: TreeNode[]) => void} visit `path` is valid during the call only.
 */
function forEachGame(classIndex, visit) {
  /** @type {TreeNode[]} */
  const path = [];
  /** @param {TreeNode} node */
  function walk(node) {
    path.push(node);
    if (node.wins) visit(node.guess, path);
    node.children.forEach(walk);
    path.pop();
  }
  walk(rootOf(classIndex));
}

/**
 * -1 if the report has no such class.
 * @param {number} length
 * @param {string | null | undefined} firstLetter
 */
const classIndexOf = (length, firstLetter) => report.classes.findIndex(
  (key) => key.length === length && (key.first_letter === null || key.first_letter === firstLetter));

/** @param {string} word */
const classIndexOfWord = (word) => classIndexOf(lettersOf(word).length, lettersOf(word)[0]);

/**
 * The end of the game against `word`, if it is a target.
 * @param {string} word
 */
function positionOfWord(word) {
  const classIndex = classIndexOfWord(word);
  /** @type {Position[]} */
  const found = [];
  if (classIndex >= 0) {
    forEachGame(classIndex, (target, path) => {
      // A target in Hebrew may end in a final letter.
      if (!target.startsWith(word.slice(0, -1)) || fold(target) !== word) return;
      const last = required(path.at(-1));
      const verdicts = path.slice(1).map(verdictBefore);
      found.push({ classIndex, verdicts: last.children.length > 0 ? [...verdicts, winningVerdict(last)] : verdicts });
    });
  }
  return found[0];
}
