// The game's own words. French and Japanese are model-translated. To add a language, add a column.
// An item's name may or may not take an article, so no sentence's grammar leans on it.
//
// SPDX-License-Identifier: MIT

const WORD_LANGUAGES = ["en", "fr", "ja"];

/** What happens, in the very words of the editor's Play. */
export const NEWS = {
  leverDone: ["You pull the lever.", "Vous tirez le levier.", "レバーを引いた。"],
  buttonDone: ["You press the button.", "Vous appuyez sur le bouton.", "ボタンを押した。"],
  plateDone: ["A plate sinks under your feet.", "Une dalle s’enfonce sous vos pieds.", "足元の感圧板が沈んだ。"],
  gridOpens: ["Bars rise.", "Des barreaux se lèvent.", "鉄格子が上がった。"],
  gridShuts: ["Bars fall.", "Des barreaux tombent.", "鉄格子が下りた。"],
  wallOpens: ["A wall slides open.", "Un mur coulisse et s’ouvre.", "壁が動いて開いた。"],
  wallShuts: ["A wall slides shut.", "Un mur coulisse et se ferme.", "壁が動いて閉じた。"],
  doorOpens: ["A door unlocks.", "Une porte se déverrouille.", "扉の鍵が開いた。"],
  doorShuts: ["A door locks.", "Une porte se verrouille.", "扉に鍵がかかった。"],
  clicks: ["Something clicks.", "Un déclic se fait entendre.", "どこかでカチッと音がした。"],
  unlocks: ["You unlock the door with “{}”.", "Vous ouvrez la porte avec « {} ».", "「{}」で扉の鍵が開いた。"],
  spend: ["You use “{}”.", "Vous utilisez « {} ».", "「{}」を使った。"],
  doorNeeds: ["The door needs {}.", "La porte exige {}.", "扉には {} が必要だ。"],
  gridNeeds: [
    "The bars need {} to rise.",
    "Les barreaux exigent {} pour se lever.",
    "鉄格子を上げるには {} が必要だ。",
  ],
  wallNeeds: ["The wall needs {} to open.", "Le mur exige {} pour s’ouvrir.", "壁を開くには {} が必要だ。"],
  nothingNeeds: ["The gate needs {}.", "La barrière exige {}.", "ゲートには {} が必要だ。"],
  quoted: ["“{}”", "« {} »", "「{}」"],
  shut: ["The door does not open.", "La porte ne s’ouvre pas.", "扉は開かない。"],
  barred: ["Bars block the way.", "Des barreaux bloquent le passage.", "鉄格子が行く手をふさいでいる。"],
  teleport: ["You are teleported.", "Le groupe est téléporté.", "テレポートした。"],
  chute: ["You fall down a chute.", "Vous tombez dans une trappe.", "シュートに落ちた。"],
  spinner: ["The floor spins.", "Le sol tourne.", "床が回転した。"],
  wentOut: ["You leave the maze.", "Vous quittez le labyrinthe.", "迷宮を出た。"],
  speaks: ["{}: “{}”", "{} : « {} »", "{}「{}」"],
  chest: ["You open a chest.", "Vous ouvrez un coffre.", "宝箱を開けた。"],
  holds: ["A chest holds: {}", "Un coffre contient : {}", "宝箱の中身: {}"],
  trap: ["A trap", "Un piège", "罠"],
  harmless: ["{}: no damage.", "{} : aucun dégât.", "{}: ダメージなし。"],
  point: ["{}: {} point of damage.", "{} : {} point de dégâts.", "{}: {} ポイントのダメージ。"],
  points: ["{}: {} points of damage.", "{} : {} points de dégâts.", "{}: {} ポイントのダメージ。"],
  gained: ["You gain “{}”.", "Vous obtenez « {} ».", "「{}」を手に入れた。"],
  lostKey: ["You lose “{}”.", "Vous perdez « {} ».", "「{}」を失った。"],
  gainedSome: [
    "You gain “{}” × {}, and have {}.",
    "Vous obtenez « {} » × {}, et en avez {}.",
    "「{}」を {} 個手に入れ、{} 個になった。",
  ],
  lostSome: [
    "You lose “{}” × {}, and have {}.",
    "Vous perdez « {} » × {}, et en avez {}.",
    "「{}」を {} 個失い、残りは {} 個になった。",
  ],
  isNow: ["“{}” is now {}.", "« {} » vaut maintenant {}.", "「{}」は {} になった。"],
  found: ["You find a secret door.", "Vous découvrez une porte secrète.", "隠し扉を見つけた。"],
  nothingFound: ["You find nothing.", "Vous ne trouvez rien.", "何も見つからなかった。"],
  nothing: ["Nothing happens.", "Rien ne se passe.", "何も起こらなかった。"],
  answered: ["You answer “{}”.", "Vous répondez « {} ».", "「{}」と答えた。"],
  counts: ["The answer “{}” is accepted.", "La réponse « {} » est acceptée.", "「{}」という答えが認められた。"],
  wrong: [
    "You answer “{}”, and nothing happens.",
    "Vous répondez « {} », et rien ne se passe.",
    "「{}」と答えたが、何も起こらなかった。",
  ],
  enemy: ["A fight against {} enemy", "Un combat contre {} ennemi", "敵 {} 体との戦闘"],
  enemies: ["A fight against {} enemies", "Un combat contre {} ennemis", "敵 {} 体との戦闘"],
  foes: ["You face: {}", "Vous affrontez : {}", "敵が現れた: {}"],
  wanderer: [
    "You meet a wandering monster: {}",
    "Vous rencontrez un monstre errant : {}",
    "徘徊モンスターが現れた: {}",
  ],
  victory: ["You win the fight.", "Vous gagnez le combat.", "戦いに勝った。"],
};

const WORDS = {
  ...NEWS,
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
  arrived: ["You reach {}.", "Vous changez d’étage : {}.", "{} に着いた。"],
  fight: ["A Fight", "Un combat", "戦闘"],
  strike: ["Fight!", "Combattre !", "戦う!"],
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
