// The game's own words. French and Japanese are model-translated. To add a language, add a column.
// An item's name may or may not take an article, so no sentence's grammar leans on it.
//
// SPDX-License-Identifier: MIT

const WORD_LANGUAGES = ["en", "fr", "ja"];

const WORDS = {
  begin: ["Begin", "Commencer", "はじめる"],
  resume: ["Continue", "Continuer", "つづける"],
  restart: ["Start Again", "Recommencer", "最初から"],
  confirm: ["Your game so far will be lost.", "Votre partie en cours sera perdue.", "これまでの進行は失われます。"],
  cancel: ["Cancel", "Annuler", "キャンセル"],
  help: [
    "Walk with the arrows or W, A, S and D, or swipe. Space searches the wall ahead, Enter does what is offered, and M shows the map.",
    "Marchez avec les flèches ou en balayant. Espace fouille le mur d’en face, Entrée accepte ce qui est proposé, et M montre la carte.",
    "矢印キー、WASD、またはスワイプで進みます。スペースで正面の壁を調べ、Enter で表示中の行動をとり、M で地図を開きます。",
  ],
  untitled: ["An Adventure", "Une aventure", "冒険"],
  menu: ["Menu", "Menu", "メニュー"],
  language: ["Language", "Langue", "言語"],
  original: ["Original", "Version originale", "原文"],
  view: ["What the party sees", "Ce que voit le groupe", "パーティーの視界"],
  map: ["Map", "Carte", "地図"],
  log: ["What has happened", "Ce qui s’est passé", "これまでの出来事"],
  inventory: ["Inventory", "Inventaire", "持ち物"],
  nothingHeld: ["Nothing yet", "Rien pour l’instant", "まだ何もない"],
  forward: ["Forward", "Avancer", "前進"],
  back: ["Back", "Reculer", "後退"],
  left: ["Step Left", "Pas à gauche", "左へ移動"],
  right: ["Step Right", "Pas à droite", "右へ移動"],
  turnLeft: ["Turn Left", "Tourner à gauche", "左を向く"],
  turnRight: ["Turn Right", "Tourner à droite", "右を向く"],
  search: ["Search", "Fouiller", "調べる"],
  use: ["Use", "Utiliser", "使う"],
  look: ["Look", "Regarder", "見る"],
  answer: ["Answer", "Répondre", "答える"],
  north: ["facing north", "face au nord", "北向き"],
  east: ["facing east", "face à l’est", "東向き"],
  south: ["facing south", "face au sud", "南向き"],
  west: ["facing west", "face à l’ouest", "西向き"],
  outside: ["Outside", "Dehors", "外"],
  comeIn: ["Come In: {}", "Entrer : {}", "{} に入る"],
  goOutside: ["Go Outside", "Sortir", "外に出る"],
  leave: ["Leave the Maze", "Quitter le labyrinthe", "迷宮を出る"],
  goUp: ["Go Up to {}", "Monter vers {}", "{} へ上る"],
  goDown: ["Go Down to {}", "Descendre vers {}", "{} へ下りる"],
  goTo: ["Go to {}", "Aller vers {}", "{} へ行く"],
  pass: ["Take the Secret Door", "Prendre la porte secrète", "隠し扉を通る"],
  lever: ["Pull the Lever", "Tirer le levier", "レバーを引く"],
  button: ["Press the Button", "Appuyer sur le bouton", "ボタンを押す"],
  leverDone: ["You pull the lever.", "Vous tirez le levier.", "レバーを引いた。"],
  buttonDone: ["You press the button.", "Vous appuyez sur le bouton.", "ボタンを押した。"],
  plateDone: ["A plate sinks underfoot.", "Une dalle s’enfonce sous vos pieds.", "足元の床板が沈んだ。"],
  gridOpens: ["Bars rise.", "Une herse se lève.", "格子が上がった。"],
  gridShuts: ["Bars fall.", "Une herse tombe.", "格子が下りた。"],
  wallOpens: ["A wall slides open.", "Un mur s’ouvre.", "壁が開いた。"],
  wallShuts: ["A wall slides shut.", "Un mur se referme.", "壁が閉じた。"],
  doorOpens: ["A door unlocks.", "Une porte se déverrouille.", "扉の鍵が開いた。"],
  doorShuts: ["A door locks.", "Une porte se verrouille.", "扉に鍵がかかった。"],
  unlocks: ["The lock clicks open.", "La serrure s’ouvre dans un déclic.", "カチリと錠が開いた。"],
  arrived: ["You reach {}.", "Vous changez d’étage : {}.", "{} に着いた。"],
  teleport: ["You are teleported.", "Vous êtes téléporté.", "テレポートした。"],
  chute: ["You fall down a chute.", "Vous tombez dans une trappe.", "落とし穴に落ちた。"],
  speaks: ["{}: “{}”", "{} : « {} »", "{}「{}」"],
  chest: ["You open a chest.", "Vous ouvrez un coffre.", "宝箱を開けた。"],
  holds: ["Inside: {}.", "Il contient : {}.", "{} が入っていた。"],
  trap: ["A trap", "Un piège", "罠"],
  damage: ["{}! Damage: {}.", "{} ! Dégâts : {}.", "{}! {} のダメージ。"],
  gained: ["New in your pack: {}", "Nouveau dans votre sac : {}", "{} を手に入れた。"],
  lostKey: ["Gone from your pack: {}", "Retiré de votre sac : {}", "{} を手放した。"],
  needs: ["It stays shut. You still need: {}", "Cela reste fermé. Il vous manque : {}", "開かない。{} が必要だ。"],
  shut: ["It does not open.", "Cela ne s’ouvre pas.", "開かない。"],
  found: ["You find a secret door.", "Vous trouvez une porte secrète.", "隠し扉を見つけた。"],
  nothingFound: ["You find nothing.", "Vous ne trouvez rien.", "何も見つからない。"],
  nothing: ["Nothing happens.", "Rien ne se passe.", "何も起こらない。"],
  wrong: ["That is not the answer.", "Ce n’est pas la réponse.", "答えが違う。"],
  answered: ["Your answer: {}", "Votre réponse : {}", "「{}」と答えた。"],
  fight: ["A Fight", "Un combat", "戦闘"],
  enemies: ["Enemies: {}", "Ennemis : {}", "敵: {}"],
  strike: ["Fight!", "Combattre !", "戦う!"],
  victory: ["You win the fight.", "Vous gagnez le combat.", "戦いに勝った。"],
  finished: ["The End", "Fin", "おわり"],
  lost: ["The Party Is Lost", "Le groupe est perdu", "パーティーは失われた"],
  steps: ["Steps taken: {}", "Pas effectués : {}", "歩数: {}"],
};

/** @typedef {keyof typeof WORDS} Word */

export class Words {
  /** @param {string} language one of the adventure's, or "" for its own */
  constructor(language) {
    this.language = language;
    this.column = Math.max(0, WORD_LANGUAGES.indexOf(language.slice(0, 2).toLowerCase()));
  }

  /**
   * One of the game's own.
   * @param {Word} word
   * @param {...(string | number)} values for its braces, in order
   */
  say(word, ...values) {
    return WORDS[word][this.column].replaceAll("{}", () => String(values.shift()));
  }

  /**
   * One of the designer's: the text of an action or an answer, or the name of a key, a floor or a row.
   * @param {Record<string, any> | null | undefined} record
   * @param {string} [field]
   * @returns {string}
   */
  tell(record, field = "text") {
    return String(record?.translations?.[this.language]?.[field] ?? record?.[field] ?? "");
  }
}
