/**
 * A browser's translator swaps text nodes for <font> elements. React still holds the text nodes,
 * so it throws when it removes one or inserts before one, and its updates to one are never seen.
 */

const standIns = new WeakMap<Node, Element>();

const isFont = (node: Node | null): node is Element => node?.nodeName === 'FONT';

/** Puts a text node back when React changes it. The translator then translates it afresh. */
const detachedTexts = new MutationObserver((records) => {
  for (const { target } of records)
    if (!target.parentNode) standIns.get(target)?.replaceWith(target);
});

function noteSwaps(records: MutationRecord[]): void {
  for (const { removedNodes, addedNodes, previousSibling, nextSibling } of records) {
    const text = removedNodes[0];
    if (text?.nodeType !== Node.TEXT_NODE || text.isConnected) continue;
    // The swap is one replacement, or an insertion beside the text and then its removal.
    const inserted = (node: Node): boolean => records.some((each) => each.addedNodes[0] === node);
    const font = [addedNodes[0] ?? null, previousSibling, nextSibling]
      .filter(isFont)
      .find(inserted);
    if (!font) continue;
    standIns.set(text, font);
    detachedTexts.observe(text, { characterData: true });
  }
}

export function survivePageTranslators(): void {
  const page = new MutationObserver(noteSwaps);
  page.observe(document.body, { childList: true, subtree: true });

  /** The child of `parent` that is `node`, wraps it, or took its place. */
  function childFor(parent: Node, node: Node): Node | null {
    if (node.parentNode === parent) return node;
    noteSwaps(page.takeRecords());
    let child: Node | null = node.parentNode ? node : (standIns.get(node) ?? null);
    while (child && child.parentNode !== parent) child = child.parentNode;
    return child;
  }

  const { removeChild, insertBefore } = Node.prototype;
  Node.prototype.removeChild = function <T extends Node>(this: Node, node: T): T {
    const child = childFor(this, node);
    if (child) removeChild.call(this, child);
    return node;
  };
  Node.prototype.insertBefore = function <T extends Node>(
    this: Node,
    node: T,
    next: Node | null,
  ): T {
    insertBefore.call(this, node, next ? childFor(this, next) : null);
    return node;
  };
}
