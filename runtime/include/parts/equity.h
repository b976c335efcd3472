/* ---- equity ---- */
