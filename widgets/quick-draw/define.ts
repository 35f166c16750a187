import { defineWidget } from "../runtime/define-widget.tsx";
import { quickDraw } from "./widget.ts";

defineWidget(quickDraw);
