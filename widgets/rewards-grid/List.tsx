import { ChevronLeft, ChevronRight, Gift } from "lucide";
import { type ReactNode, useRef, useState } from "react";
import { call } from "#shared/client/call.ts";
import { pageButtons } from "#shared/rules/page-buttons.ts";
import { REWARD_TYPES, type RewardType } from "#shared/rules/reward-types.ts";
import { Button } from "#shared/ui/Button.tsx";
import { Icon } from "#shared/ui/Icon.tsx";
import { Tabs } from "#shared/ui/Tabs.tsx";
import { Unanswered } from "../runtime/Unanswered.tsx";
import { useAnswer } from "../runtime/use-answer.ts";
import { Cards } from "./Cards.tsx";
import { element } from "./element.ts";
import type { View } from "./props.ts";

const MAX_PAGE_SIZE = 60;

interface ListProps {
  view: View;
  /** While a reward is open. It keeps its tab and page, and is read afresh on return. */
  isHidden: boolean;
  onChoose(rewardId: number): void;
}

export function List({ view, isHidden, onChoose }: ListProps): ReactNode {
  const { text, language, attributes, initial, session } = view;
  const [{ type, page }, setPlace] = useState({
    type: REWARD_TYPES.find((each) => each === attributes.type?.toUpperCase()),
    page: initial?.page ?? 0,
  });
  const askedSize = Math.floor(Number(attributes["page-size"]));
  const size = askedSize > 0 ? Math.min(askedSize, MAX_PAGE_SIZE) : element.attributes["page-size"].default;
  const panel = useRef<HTMLDivElement>(null);
  const asked = useAnswer(
    [type, page, size, session?.playerTag, isHidden].join(),
    () => call("GET /rewards", { query: { type, page, size } }, { language }),
    initial?.list,
  );
  const list = asked.value;

  function go(type: RewardType | undefined, page: number): void {
    setPlace({ type, page });
    const search = [type && `type=${type}`, page && `page=${page}`].filter(Boolean).join("&");
    if (initial) history.replaceState(null, "", location.pathname + (search && `?${search}`));
  }
  function turnTo(next: number): void {
    go(type, next);
    panel.current?.focus({ preventScroll: true });
    if ((panel.current?.getBoundingClientRect().top ?? 0) < 0) panel.current?.parentElement?.scrollIntoView();
  }

  if (isHidden) return null;
  if (!list) return <Unanswered {...{ view, asked }} />;
  const pageCount = Math.ceil(list.total / size);
  const tabs = ["ALL" as const, ...new Set([...list.tabs, ...(type ? [type] : [])])];
  const selected = type ?? "ALL";

  return (
    <div className="grid">
      <Tabs
        panelId="rewards"
        label={text.tabsLabel}
        keys={tabs}
        names={text.tabs}
        selected={selected}
        onSelect={(key) => go(key === "ALL" ? undefined : key, 0)}
      />
      <div
        ref={panel}
        id="rewards"
        role="tabpanel"
        tabIndex={-1}
        aria-labelledby={`rewards-${selected}`}
        aria-busy={asked.isLoading}
      >
        <Unanswered {...{ view, asked }} />
        {asked.failure ? null : list.items.length > 0 ? (
          <Cards view={view} rewards={list.items} onChoose={initial ? undefined : onChoose} />
        ) : (
          <p className="empty">
            <Icon shape={Gift} />
            {text.empty}
          </p>
        )}
      </div>
      {(pageCount > 1 || page > 0) && (
        <nav aria-label={text.pages}>
          <Button aria-label={text.previous} disabled={page === 0} onClick={() => turnTo(page - 1)}>
            <Icon shape={ChevronLeft} />
          </Button>
          {pageButtons(page, pageCount).map((each) => (
            <Button
              key={each}
              aria-label={text.page(each + 1)}
              aria-current={each === page}
              onClick={() => turnTo(each)}
            >
              {each + 1}
            </Button>
          ))}
          <Button aria-label={text.next} disabled={page + 1 >= pageCount} onClick={() => turnTo(page + 1)}>
            <Icon shape={ChevronRight} />
          </Button>
        </nav>
      )}
    </div>
  );
}
