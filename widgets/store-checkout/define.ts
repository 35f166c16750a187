import { defineWidget } from "../runtime/define-widget.tsx";
import { storeCheckout } from "./widget.ts";

defineWidget(storeCheckout);
