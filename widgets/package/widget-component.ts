import {
  createContext,
  createElement,
  type FunctionComponent,
  type ReactNode,
  type Ref,
  useContext,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
} from "react";

type Props = Record<string, unknown>;

/** `attributes` are the widget's own. `rest` are those of any element, such as `className` and `children`. */
export type RenderOnServer = (tag: string, attributes: Props, rest: Props) => ReactNode;

/** Set by `Prerender`, and so only on a server. */
export const ServerRendering = createContext<RenderOnServer | null>(null);

/** `attributeOf` and `eventOf` give, for each prop that is ours, the element's name for it. */
export function widgetComponent(
  tag: string,
  attributeOf: Record<string, string>,
  eventOf: Record<string, string>,
): FunctionComponent<Props> {
  // biome-ignore lint/correctness/noComponentHookFactories: called once for each widget, as the module loads
  return function Widget({ ref, ...props }) {
    const renderOnServer = useContext(ServerRendering);
    const element = useRef<HTMLElement>(null);
    useImperativeHandle(ref as Ref<HTMLElement>, () => element.current as HTMLElement, []);
    useLayoutEffect(() => {
      const listening = new AbortController();
      for (const [prop, name] of Object.entries(eventOf)) {
        if (props[prop]) element.current?.addEventListener(name, props[prop] as EventListener, listening);
      }
      return () => listening.abort();
    });

    const attributes: Props = {};
    const rest: Props = {};
    for (const [prop, value] of Object.entries(props)) {
      const attribute = attributeOf[prop];
      if (!attribute && !eventOf[prop]) rest[prop] = value;
      else if (attribute && value !== undefined && value !== null) attributes[attribute] = String(value);
    }
    if (renderOnServer) return renderOnServer(tag, attributes, rest);
    return createElement(tag, { ...rest, ...attributes, ref: element });
  };
}
