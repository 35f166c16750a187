const number = document.querySelector("[name=number]");
const cards = document.querySelectorAll("[data-card]");

function markChosen() {
  for (const card of cards) card.ariaPressed = card.dataset.card === number.value;
}

for (const card of cards) {
  card.addEventListener("click", () => {
    number.value = card.dataset.card;
    markChosen();
  });
}
number?.addEventListener("input", markChosen);
markChosen();
