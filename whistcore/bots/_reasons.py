"""Why the advice player chooses a move, in each language."""

from typing import NamedTuple

import whistcore as wc


class Choice(NamedTuple):
    move: wc.Move
    reason: str  # A key of REASONS.


REASONS = {
    "en": {
        "forced": "It is your only legal move.",
        "draw_trumps": "Lead trumps, to draw any that the opponents have.",
        "give_ruff": "Your partner has run out of this suit, and may trump it.",
        "cash": "No card left in its suit beats this one: lead it while you can.",
        "singleton": "Lead your only card of this suit, to trump it later.",
        "sequence": "Lead the top of a sequence: it wins, or forces out the card above.",
        "return_suit": "Return the suit that your partner led.",
        "longest": "Lead from your longest suit, trumps aside.",
        "avoid_void": "An opponent could trump another of your suits: lead this one.",
        "only_trumps": "You have only trumps left.",
        "force_ruff": "An opponent may trump this suit: make it cost a trump.",
        "partner": "Your partner is winning the trick: give the card that you can best spare.",
        "cannot_win": "You cannot win this trick: give up your least useful card.",
        "cheapest": "Win the trick with the cheapest card that is enough.",
        "master": "Play the cheapest card that no opponent can beat in this suit.",
        "second_low": "Second hand low: your partner has still to play.",
        "third_high": "Play high, so that an opponent after you cannot win cheaply.",
        "ruff": "You cannot follow suit: trump.",
        "safest_lead": "This lead is your best chance to lose the trick and stay safe.",
        "duck": "Stay under the winning card, with the highest card that does.",
        "shed": "Get rid of the card that you least want to keep.",
        "play_low": "Play low, and hope that somebody else takes the trick.",
        "one_trick": "Try now for the one trick that the Picolo needs.",
        "force": "Lead your lowest card of a suit in which the declarer may have a higher one.",
        "save_lowest": "Save your lowest card of this suit for a later round.",
        "exit": "No lead is likely to catch the declarer: lead the lowest card of a suit.",
        "stay_under": "The declarer is winning the trick: stay under.",
        "stay_low": "Keep the trick low: the declarer has still to play.",
        "keep_low": "Play high now, and keep your low cards for the declarer.",
        "unblock": "Shorten your shortest suit from the top, so as not to win in it.",
        "trump": "Name the suit in which your hand takes the most tricks.",
        "pass": "No bid is worth more to you than a pass.",
        "solo": "Of the Solos that you may bid, this one should pay best, alone or joined.",
        "join": "Sharing this Duo should pay better than defending.",
        "raise": "The higher level should pay better than defending.",
        "trou": "You hold three aces, and your partner will have the fourth.",
        "misere": "Your cards are low enough for a misère to be worth the risk.",
        "picolo": "With one likely trick and the rest low, a Picolo is worth the risk.",
        "chelem": "Your hand is strong enough for this Chelem to be worth the risk.",
        "sacrifice": "This bid may well fail, but a pass is likely to cost you more.",
    },
    "fr": {
        "forced": "C'est votre seul coup permis.",
        "draw_trumps": "Jouez atout, pour faire tomber ceux des adversaires.",
        "give_ruff": "Votre partenaire n'a plus de cette couleur, et pourra peut-être couper.",
        "cash": "Cette carte est maîtresse : jouez-la tant que vous le pouvez.",
        "singleton": "Entamez votre singleton, pour couper ensuite.",
        "sequence": (
            "Entamez de la tête de séquence : elle gagne, ou fait tomber la carte au-dessus."
        ),
        "return_suit": "Rejouez la couleur entamée par votre partenaire.",
        "longest": "Entamez dans votre couleur la plus longue, hors atout.",
        "avoid_void": "Un adversaire pourrait couper une autre de vos couleurs : jouez celle-ci.",
        "only_trumps": "Il ne vous reste que de l'atout.",
        "force_ruff": "Un adversaire peut couper cette couleur : que cela lui coûte un atout.",
        "partner": "Votre partenaire est maître : donnez la carte qui vous manquera le moins.",
        "cannot_win": "Vous ne pouvez pas prendre ce pli : donnez votre carte la moins utile.",
        "cheapest": "Prenez le pli avec la plus petite carte qui suffit.",
        "master": "Jouez la plus petite carte qu'aucun adversaire ne peut battre dans la couleur.",
        "second_low": "En second, jouez petit : votre partenaire n'a pas encore joué.",
        "third_high": "Montez, pour qu'un adversaire après vous ne prenne pas à bon compte.",
        "ruff": "Vous ne pouvez pas fournir : coupez.",
        "safest_lead": (
            "Cette entame est votre meilleure chance de perdre le pli sans vous exposer."
        ),
        "duck": "Restez sous la carte maîtresse, avec la plus haute carte possible.",
        "shed": "Débarrassez-vous de la carte que vous tenez le moins à garder.",
        "play_low": "Jouez petit, en espérant qu'un autre prenne le pli.",
        "one_trick": "Tentez maintenant l'unique pli que demande le Picolo.",
        "force": "Jouez le bas d'une couleur où l'attaquant a peut-être plus haut.",
        "save_lowest": "Gardez votre plus petite carte de la couleur pour un prochain tour.",
        "exit": "Aucune entame ne semble piéger l'attaquant : jouez le bas d'une couleur.",
        "stay_under": "L'attaquant est maître : restez en dessous.",
        "stay_low": "Ne montez pas plus qu'il ne faut : l'attaquant n'a pas encore joué.",
        "keep_low": "Jouez gros maintenant, et gardez vos petites cartes pour l'attaquant.",
        "unblock": "Jetez le haut de votre couleur la plus courte, pour ne pas y prendre.",
        "trump": "Choisissez la couleur où votre main fait le plus de plis.",
        "pass": "Aucune enchère ne vaut mieux pour vous que de passer.",
        "solo": "Des Solos permis, celui-ci devrait rapporter le plus, seul ou emballé.",
        "join": "Partager ce Duo devrait rapporter plus que de défendre.",
        "raise": "Le niveau supérieur devrait rapporter plus que de défendre.",
        "trou": "Vous avez trois as, et votre partenaire aura le quatrième.",
        "misere": "Vos cartes sont assez basses pour risquer une misère.",
        "picolo": "Avec un pli probable et le reste bas, le Picolo vaut le risque.",
        "chelem": "Votre main est assez forte pour risquer ce Chelem.",
        "sacrifice": "Cette enchère peut chuter, mais passer vous coûterait sans doute plus.",
    },
}
