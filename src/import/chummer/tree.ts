import { SaxesParser } from 'saxes';
import { Unreadable } from '../../saves/format';

/** An XML element. Chummer's JSON is a mechanical copy of its XML, and is read into the same shape. */
export interface Element {
  tag: string;
  text: string;
  children: Element[];
  parent?: Element;
}

const DEEPEST = 100;
/** Chummer writes control characters that XML forbids, raw or as entities, and reads them back itself. */
const FORGIVEN = /disallowed character\.|malformed character entity/;

function addChild(parent: Element, tag: string, depth: number): Element {
  if (depth > DEEPEST) throw new Unreadable(`It is damaged: it is nested more than ${DEEPEST} deep.`);
  const child = { tag, text: '', children: [], parent };
  parent.children.push(child);
  return child;
}

/** Returns the document, whose child is the root. */
export function fromXml(xml: string): Element {
  const document: Element = { tag: '', text: '', children: [] };
  const parser = new SaxesParser();
  let [open, depth, ended] = [document, 0, false];
  parser.on('opentag', ({ name }) => (open = addChild(open, name, ++depth)));
  parser.on('closetag', () => ([open, depth] = [open.parent ?? document, depth - 1]));
  parser.on('text', (text) => (open.text += text));
  parser.on('cdata', (text) => (open.text += text));
  parser.on('error', ({ message }) => {
    if (FORGIVEN.test(message)) return;
    throw new Unreadable(
      ended
        ? 'It is cut short: the XML stops before its end.'
        : `It is damaged: the XML is not well formed at ${message.slice(0, 120)}`,
    );
  });
  parser.write(xml);
  ended = true;
  parser.close();
  return document;
}

export function fromJson(json: unknown): Element {
  const fill = (element: Element, value: unknown, depth: number): Element => {
    if (typeof value !== 'object') element.text = String(value);
    else {
      for (const [tag, held] of Object.entries(value ?? {})) {
        // One child is an object; several are an array.
        for (const each of Array.isArray(held) ? held : [held]) fill(addChild(element, tag, depth), each, depth + 1);
      }
    }
    return element;
  };
  return fill({ tag: '', text: '', children: [] }, json, 1);
}

/** The elements at a path of direct children, since tags such as `name` recur at every depth. */
export function all(element: Element, path: string): Element[] {
  return path
    .split('/')
    .reduce((found, tag) => found.flatMap(({ children }) => children.filter((child) => child.tag === tag)), [element]);
}

/** Every element with this tag, however deep. */
export function deep(element: Element, tag: string, found: Element[] = []): Element[] {
  for (const child of element.children) {
    if (child.tag === tag) found.push(child);
    deep(child, tag, found);
  }
  return found;
}

export function isInside(element: Element, test: (ancestor: Element) => boolean): boolean {
  return element.parent !== undefined && (test(element.parent) || isInside(element.parent, test));
}

export function text(element: Element | undefined, tag: string): string {
  return element?.children.find((child) => child.tag === tag)?.text.trim() ?? '';
}

/** A print export is translated, and keeps the English beside it. */
export function english(element: Element, tag: string): string {
  return text(element, `${tag}_english`) || text(element, tag);
}

/** An empty element is 0, and one that holds no number is NaN. Decimals follow the author's locale. */
export function number(element: Element | undefined, tag: string): number {
  return Number(text(element, tag).replace(',', '.'));
}

export function flag(element: Element | undefined, tag: string, ifMissing: boolean = false): boolean {
  const written = text(element, tag);
  return written === '' ? ifMissing : /^(true|[1-9]\d*)$/i.test(written);
}

export function named(elements: Element[], name: string): Element | undefined {
  return elements.find((element) => english(element, 'name') === name);
}
