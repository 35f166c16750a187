import { defineElements } from "players-club/elements";
import { createApp } from "vue/dist/vue.esm-browser.js";

defineElements(document.documentElement.dataset.club);

const app = createApp({
  data: () => ({ earned: 0, isDark: false }),
  template: `
    <h1>Vue</h1>
    <p>Points earned on this page: <output>{{ earned }}</output></p>
    <p><label><input type="checkbox" v-model="isDark"> Dark</label></p>
    <players-club-points-strip />
    <players-club-ticket-entry
      :theme="isDark ? 'dark' : 'light'"
      @players-club-ticket-entered="earned += $event.detail.points"
    />`,
});
app.config.compilerOptions.isCustomElement = (tag) => tag.startsWith("players-club-");
app.mount("main");
