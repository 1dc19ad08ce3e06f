// The page's own words. The server words everything that belongs to the game.
const LANGUAGES = ["en", "fr", "nl"];
const WORDS = {
  language: ["Language", "Langue", "Taal"],
  game: ["Game", "Jeu", "Spel"],
  name: ["Your name", "Votre nom", "Je naam"],
  sit: ["Sit down", "Prendre place", "Ga zitten"],
  seats: ["Your seats", "Vos places", "Je plaatsen"],
  seat: ["{} at {}", "{} : {}", "{} bij {}"],
  invited: ["{}: you are invited to play with {}.", "{} : on vous invite à jouer avec {}.",
    "{}: je bent uitgenodigd om te spelen met {}."],
  contract: ["Contract whist, 8 cards", "Whist à contrats, 8 cartes", "Contractwhist, 8 kaarten"],
  classic: ["Classic whist", "Whist classique", "Klassieke whist"],
  "colour-whist": ["Colour whist", "Whist à la couleur", "Kleurenwiezen"],
  wiezen: ["Wiezen", "Wiezen", "Wiezen"],
  "solo-whist": ["Solo whist", "Solo whist", "Solo whist"],

  deal: ["Deal {} of {}", "Donne {} sur {}", "Spel {} van {}"],
  target: ["Deal {}, first to {} points", "Donne {}, partie en {} points", "Spel {}, tot {} punten"],
  doubled: ["doubled", "points doublés", "dubbel"],
  needed: ["needs {}", "à faire : {}", "nodig: {}"],
  turn_up: ["turned up {}", "retourne {}", "gedraaid {}"],
  dealer: ["dealer", "donneur", "deler"],
  tricks: ["tricks: {}", "plis : {}", "slagen: {}"],
  "turn.auction": ["Your call.", "À vous d'annoncer.", "Jij moet bieden."],
  "turn.trump": ["Name the trump.", "Choisissez l'atout.", "Kies troef."],
  "turn.discard": ["Discard a card, face down.", "Écartez une carte, face cachée.", "Leg een kaart gedekt af."],
  "turn.play": ["Your card.", "À vous de jouer.", "Jij moet spelen."],
  waiting: ["Waiting for {}…", "On attend {}…", "Wachten op {}…"],
  won: ["Match won by {}", "Partie gagnée par {}", "Gewonnen door {}"],
  tied: ["The match is a tie between {}", "Égalité entre {}", "Gelijkspel tussen {}"],
  before: ["Before this rematch: {}", "Avant cette revanche : {}", "Voor deze revanche: {}"],
  standing: ["Totals: {}", "Totaux : {}", "Stand: {}"],
  absent: ["away", "absent", "weg"],
  away: ["{} has left the table.", "{} a quitté la table.", "{} is van tafel."],

  confirm: ["Confirm", "Confirmer", "Bevestig"],
  hint: ["Hint", "Conseil", "Tip"],
  claim: ["Claim the rest", "Prendre le reste", "Eis de rest op"],
  end: ["End the deal", "Finir la donne", "Beëindig het spel"],
  review: ["Review", "Analyse", "Analyse"],
  next: ["Next deal", "Donne suivante", "Volgend spel"],
  rematch: ["Rematch", "Revanche", "Revanche"],
  computer: ["Let the computer play", "Laisser l'ordinateur jouer", "Laat de computer spelen"],
  new_link: ["New link", "Nouveau lien", "Nieuwe link"],
  close: ["Close", "Fermer", "Sluiten"],
  totals: ["Scores", "Marque", "Stand"],
  previous: ["The trick before", "Pli précédent", "Vorige slag"],
  auction: ["Auction", "Enchères", "Bieden"],
  invite: ["Give a friend a seat", "Offrir une place", "Geef een vriend een plaats"],
  more: ["This table", "Cette table", "Deze tafel"],
  report: ["Report a bug", "Signaler un bug", "Meld een fout"],
  tables: ["Other tables", "Autres tables", "Andere tafels"],

  link: ["Send this link. It works once, and replaces any earlier link to this seat.",
    "Envoyez ce lien. Il ne sert qu'une fois, et remplace tout lien précédent vers cette place.",
    "Stuur deze link. Hij werkt één keer, en vervangt elke eerdere link naar deze plaats."],
  bug: ["Send this to whoever runs {}, and say what you expected.",
    "Envoyez ceci à la personne qui gère {}, et dites ce que vous attendiez.",
    "Stuur dit naar de beheerder van {}, en zeg wat je verwachtte."],
  copied: ["It has been copied.", "C'est copié.", "Het is gekopieerd."],
  thinking: ["Working it out…", "Calcul en cours…", "Even rekenen…"],
  reviewed: ["Last tricks reviewed: {}. Best play is with all hands open, and with the trump and any discards as they were.",
    "Derniers plis analysés : {}. Le meilleur jeu se fait cartes sur table, sans changer l'atout ni l'écart.",
    "Laatste slagen bekeken: {}. Het beste spel is met open kaarten, en met dezelfde troef en afgelegde kaarten."],
  not_reviewed: ["Best play cannot be worked out when several seats share the contract.",
    "Le meilleur jeu ne se calcule pas quand plusieurs joueurs ont le même contrat.",
    "Het beste spel is niet te berekenen als meer spelers hetzelfde contract spelen."],
  best: ["With best play from the first trick reviewed: {}", "Avec le meilleur jeu dès le premier pli analysé : {}",
    "Met het beste spel vanaf de eerste bekeken slag: {}"],
  at_claim: ["With best play from the last card: {}", "Avec le meilleur jeu après la dernière carte : {}",
    "Met het beste spel na de laatste kaart: {}"],

  retrying: ["The server does not answer. Trying again…", "Le serveur ne répond pas. Nouvel essai…",
    "De server antwoordt niet. Nieuwe poging…"],
  // Refusals that a player can meet, by code. The server words those of the rules.
  offline: ["The server did not answer. Try again.", "Le serveur n'a pas répondu. Réessayez.",
    "De server antwoordde niet. Probeer opnieuw."],
  not_kept: ["That could not be saved. Try again.", "L'enregistrement a échoué. Réessayez.",
    "Bewaren is mislukt. Probeer opnieuw."],
  stale: ["The table has moved on.", "La table a changé entre-temps.", "Aan tafel is intussen iets veranderd."],
  no_seat: ["This link or seat is no longer valid.", "Ce lien ou cette place n'est plus valable.",
    "Deze link of plaats is niet meer geldig."],
  taken: ["That seat is taken.", "Cette place est prise.", "Die plaats is bezet."],
  bad_name: ["A name has 1 to 20 visible characters.", "Un nom compte de 1 à 20 caractères visibles.",
    "Een naam heeft 1 tot 20 zichtbare tekens."],
  name_taken: ["That is the name of a seat, or of another player.", "C'est le nom d'une place, ou d'un autre joueur.",
    "Dat is de naam van een plaats, of van een andere speler."],
};

export let lang = [localStorage.lang, navigator.language.slice(0, 2), "en"].find(code => LANGUAGES.includes(code));

export const word = (key, ...details) =>
  WORDS[key]?.[LANGUAGES.indexOf(lang)].replaceAll("{}", () => details.shift());

export const list = names => new Intl.ListFormat(lang).format(names);

export function translate(code = lang) {
  document.documentElement.lang = localStorage.lang = lang = code;
  for (const each of document.querySelectorAll("[data-word]")) each.textContent = word(each.dataset.word);
}
