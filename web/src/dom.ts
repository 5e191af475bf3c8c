/** Builds and changes elements. Strings only ever become text, never markup. */

type Attributes = Record<string, string | number>;

export interface Widget<T> {
  readonly element: Element;
  update(value: T): void;
}

export function html<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  attributes: Attributes = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[K] {
  return fill(document.createElement(tag), attributes, children);
}

export function svg(tag: string, attributes: Attributes = {}, ...children: Node[]): SVGElement {
  return fill(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

function fill<E extends Element>(element: E, attributes: Attributes, children: (Node | string)[]): E {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** Writes only a change, so that a redraw costs no layout and keeps the reader's selection. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** Null removes the attribute. */
export function setAttribute(element: Element, name: string, value: string | null): void {
  if (value === null) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/** Puts these children in order, leaving alone those already in place and keeping the focus. */
export function setChildren(parent: Element, children: readonly Element[]): void {
  const focused = document.activeElement;
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child === next) next = child.nextElementSibling;
    else parent.insertBefore(child, next);
  }
  if (focused instanceof HTMLElement && focused !== document.activeElement && parent.contains(focused)) {
    focused.focus({ preventScroll: true });
  }
}

/** However often the returned function is called, `draw` runs once, before the next paint. */
export function oncePerFrame(draw: () => void): () => void {
  let asked = false;
  return () => {
    if (asked) return;
    asked = true;
    requestAnimationFrame(() => {
      asked = false;
      draw();
    });
  };
}

/** Keeps one widget in the parent for each value, in order. A widget lasts for as long as its key does. */
export function keyed<T>(parent: Element, key: (value: T) => string, make: (value: T) => Widget<T>): (values: readonly T[]) => void {
  let widgets = new Map<string, Widget<T>>();
  return (values) => {
    widgets = new Map(
      values.map((value) => {
        const widget = widgets.get(key(value)) ?? make(value);
        widget.update(value);
        return [key(value), widget];
      }),
    );
    setChildren(parent, Array.from(widgets.values(), (widget) => widget.element));
  };
}

/** Makes the element's children afresh, but only when one of the inputs is not the one it was. */
export function rebuilt<T extends readonly unknown[]>(element: Element, make: (...inputs: T) => (Node | string)[]): (...inputs: T) => void {
  let last: T | undefined;
  return (...inputs) => {
    if (last?.every((input, index) => input === inputs[index])) return;
    last = inputs;
    element.replaceChildren(...make(...inputs));
  };
}
