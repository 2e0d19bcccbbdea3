import { feedCard } from "./card.js";
import { listenToKeys } from "./keys.js";
import { CardList } from "./list.js";
import { startView } from "./view.js";

startView(new CardList((row) => feedCard(row.feed)));
listenToKeys();
