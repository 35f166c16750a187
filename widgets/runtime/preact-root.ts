// Stands for `react-dom/client` in browser builds. Preact's own version of it throws pre-rendered
// DOM away, and with it whatever was typed there; its core `render` adopts what it finds.
import { type ComponentChild, render } from "preact";

interface Root {
  render(tree: ComponentChild): void;
  unmount(): void;
}

export function createRoot(container: Element): Root {
  return { render: (tree) => render(tree, container), unmount: () => render(null, container) };
}

export function hydrateRoot(container: Element, tree: ComponentChild): Root {
  render(tree, container);
  return createRoot(container);
}
