/* ---- blackjack ---- */
