### Every message of the bot, in English. Text is Discord markdown unless its section says otherwise.
### A new language is a copy of this file, named after Discord's code for it.

language-name = English

## Command descriptions: plain text, at most 100 characters

command-mariaccia = Mariaccia, the Italian trick game for two
command-mariaccia-play = Play Mariaccia against the computer
option-mariaccia-play-level = How strong the computer is
option-mariaccia-play-target = The score that wins. Only matches to 301 are ranked
option-mariaccia-play-practice = An unranked game with a Hint button
option-mariaccia-play-private = Only you see the table
command-mariaccia-challenge = Challenge another member to Mariaccia
option-mariaccia-challenge-opponent = Whom to challenge. Leave it out and anyone may accept
option-mariaccia-challenge-target = { option-mariaccia-play-target }
command-solo21 = Solo21, the reveal-or-skip solitaire
command-solo21-play = Play nine hands of Solo21
option-solo21-play-practice = { option-mariaccia-play-practice }
option-solo21-play-private = { option-mariaccia-play-private }
command-solo21-daily = Play today's deal: the same deck for everyone, one try each
command-resume = Bring your unfinished game here
option-resume-game = Which game. Leave it out for the one you played last
command-leaderboard = This server's leaderboards
option-leaderboard-game = Which game
option-leaderboard-sort = Which board
option-leaderboard-period = This week, this season or all time
option-leaderboard-season = An earlier season, by its number
command-stats = A player's records, rivals and rating chart
option-stats-member = Whose. Leave it out for your own
command-history = Your past games, to step through, review or download
command-help = What this bot does, on one screen
command-rules = How to play, with pictures
option-rules-game = Which game
command-preferences = Choose your theme, your language, and pictures or text
option-preferences-theme = How the cards and the table look
option-preferences-language = The language that the bot speaks to you
option-preferences-display = Pictures, or text alone
command-privacy = The data that this bot keeps about you
command-privacy-export = Download everything stored about you
command-privacy-delete = Erase everything stored about you
command-admin = Run the card games in this server
command-admin-settings = View or change this server's settings
option-admin-settings-language = The language of public tables
option-admin-settings-theme = The theme for members who have not chosen one
option-admin-settings-turn-limit = Minutes for a turn, after which the opponent may claim the win
option-admin-settings-level = The computer's level when a member names none
option-admin-settings-mariaccia = Whether Mariaccia can be played
option-admin-settings-solo21 = Whether Solo21 can be played
option-admin-settings-allow-channel = Add a channel to those that allow play
option-admin-settings-remove-channel = Take a channel off that list
option-admin-settings-all-channels = Empty the list, so that every channel allows play
command-admin-matches = List this server's matches
option-admin-matches-status = Open or finished ones
command-admin-end = Stop an unfinished match, with no result
option-admin-end-match = Type a player's name or a match id
command-admin-void = Strike a finished match from the standings, or put it back
option-admin-void-match = { option-admin-end-match }
command-admin-block = Stop a member from playing, and take them off the boards
option-admin-block-member = Whom to block
command-admin-unblock = Let a blocked member play again
option-admin-unblock-member = Whom to unblock
command-admin-season = Close the season and start the next, or reset one member
option-admin-season-reset-member = Reset only this member's standing, and leave the season open
command-admin-export = Download the standings for a spreadsheet
option-admin-export-period = { option-leaderboard-period }
option-admin-export-season = { option-leaderboard-season }
command-admin-log = Who did what, and when
command-admin-check = What the bot lacks in this channel

## Choices, also used as names and button labels: plain text, short

choice-mariaccia = Mariaccia
choice-solo21 = Solo21
choice-easy = Easy
choice-normal = Normal
choice-hard = Hard
choice-expert = Expert
choice-rating = Rating
choice-wins = Wins
choice-points = Points
choice-live = Live
choice-best = Best score
choice-average = Average
choice-daily = Daily deal
choice-week = This week
choice-season = This season
choice-all = All time
choice-auto = Automatic
choice-happy-days = Happy Days
choice-classic = Classic
choice-pictures = Pictures
choice-text = Text
choice-open = Open
choice-finished = Finished

## Buttons: plain text, as short as a phone needs

button-reveal = Reveal
button-skip = Skip
button-rules = Rules
button-rules-of = { $game } rules
button-hint = Hint
button-resign = Resign
button-confirm-resign = Yes, resign
button-keep-playing = Keep playing
button-rematch = Rematch
button-review = Review
button-share = Share
button-accept = Accept
button-decline = Decline
button-withdraw = Withdraw
button-my-hand = My hand
button-refresh = Refresh
button-claim = Claim win
button-first = First
button-previous = Previous
button-next = Next
button-ahead = +10
button-last = Last
button-find-me = Find me
button-history = All games
button-record = Download
button-step-through = Step through
button-position = Position { $number }
button-cancel = Cancel
button-undo = Undo
button-confirm-end = Yes, end it
button-confirm-void = Yes, void it
button-confirm-restore = Yes, restore it
button-confirm-season = Yes, close the season
button-confirm-reset = Yes, reset
button-confirm-erase = Yes, delete my data

## Every table

computer = Computer
anonymous = Anonymous player
practice = Practice
points = { $points ->
    [one] { $points } point
   *[other] { $points } points
}
match-id = Match { $id }
seal = Deck hash { $seal }
lacking = I lack the **{ $permission }** permission here. Play goes on; `/admin check` says how to grant it.
note-stale = That button was from an earlier turn, so it played nothing. This is the table now.
note-unfinished = You already had this game going. Finish it, or resign, to start another.
note-daily-again = You have one try at each day's deal, and this is yours.
also-unfinished = { $games ->
    [one] You have another unfinished game here:
   *[other] You have { $games } more unfinished games here:
}
resign-match = Resign this match? Your opponent wins.
resign-solitaire = Stop this game? Your score so far will stand.
hint = 💡 **{ $move }**. { $reason }
winner = 🏁 { $name } wins, { $won } to { $lost }.
winner-early = 🏁 { $name } wins.
final-score = 🏁 Final score: { $points } out of 54.
ending-resigned = { $name } resigned.
ending-claimed = { $name } ran out of time.
ending-expired = { $name } left the game unplayed for too long.
ended-by-admin = An admin ended this game. It counts for nobody.
match-void = An admin voided this game, so it is not on the boards.
unranked-practice = Practice games are not ranked.
unranked-target = Only matches to 301 are ranked.
unranked-surplus = Not ranked: only the first { $matches } matches of the day between two players count.
rating-change = { $name }: rating { NUMBER($before, useGrouping: 0) } → **{ NUMBER($after, useGrouping: 0) }** ({ $change })
rating-unmoved = An expected result moves no rating.
rank = rank #{ $rank }
rank-change = rank #{ $before } → **#{ $after }**

## The Mariaccia table

suit-coins = Coins
suit-swords = Swords
suit-cups = Cups
suit-clubs = Clubs
italian-card = { $rank ->
    [1] Ace
    [8] Jack
    [9] Queen
    [10] King
   *[other] { $rank }
} of { $suit }
couple = King & Queen of { $suit }
move-marriage = Declare { $couple }
guide-mariaccia = 👋 Tap A–E to play a card. The higher card of the suit led takes both; aces and threes are worth most.
mariaccia-alt = The Mariaccia table. The score is { $first } to { $second }, and { $target } wins.
deal-number = Deal { $number }
briscola = Briscola: { $suit }
no-briscola = Briscola: none yet
stock = Stock: { $cards }
on-the-table = On the table: { $card }, { points }.
declared-cards = Shown in a marriage and still held: { $cards }.
your-hand = Your hand:
slot = { $letter }: { $card }, { points }.
slot-barred = { $letter }: { $card }, { points }. Not allowed now.
last-trick = Last trick: { $led }, then { $answer }. { $name } took it, for { points }.
deal-ended = End of deal { $number }
deal-share = { $name }: { $tricks } in tricks + { $marriages } in marriages = { $total }
married = 💍 { $name } declared { $couple }, +{ $points }.
your-lead = Your lead.
their-lead = { $name } to lead.
your-answer = { $name } led the { $card }. Your answer?
their-answer = { $name } led the { $card }. { $next } to answer.
last-five = ⚠️ Last five tricks: follow suit if you can; if not, play a briscola; if not, declare a marriage.
duty-follow-suit = You must follow suit.
duty-play-briscola = You can't follow suit, so you must play a briscola.
duty-must-marry = You can neither follow suit nor play a briscola, so you must declare your marriage.

## The Solo21 table

joker = Joker (0)
french-card = { $value ->
    [11] Jack
    [12] Queen
    [13] King
    [14] Ace
   *[other] { $value }
} of { $suit ->
    [C] Clubs
    [D] Diamonds
    [H] Hearts
   *[S] Spades
} ({ $value })
skipped = skipped
face-down = face down
guide-solo21 = 👋 Reveal adds your next card to your total; Skip leaves it. Beat the other row without passing 21.
hand-number = Hand { $number } of { $hands }
opponent-row = Opponent: { $cards } = **{ $total }**
player-row = You: { $cards } = **{ $total }**
hands-so-far = Points, hand by hand: { $points }.
finished-hand = The hand just finished:
current-hand = This hand:
solo21-choice = Reveal or skip your { $card ->
    [2] second
   *[other] third
} card?
last-hand = Hand { $number }: { $outcome }
outcome-twenty-one = exactly 21! You won { points }.
outcome-bust = lost. You passed 21, with { $mine }.
outcome-opponent-twenty-one = lost. The opponent made exactly 21.
outcome-opponent-bust = won { points }. The opponent passed 21, with { $theirs }.
outcome-higher = won { points }, with { $mine } against { $theirs }.
outcome-tied = lost. A tie at { $mine } goes to the opponent.
outcome-lower = lost, with { $mine } against { $theirs }.
daily-title = Solo21 daily { $day }
daily-closes = Today's deal closes { $when }.
daily-shared = { $name } · **{ $points }**/54 · 🔥 streak of { $streak ->
    [one] { $streak } day
   *[other] { $streak } days
}

## Matches between members

invitation = **{ $challenger }** challenges **{ $opponent }** to a match to { $target }.
invitation-open = **{ $challenger }** challenges anyone to a match to { $target }.
invitation-lapses = The invitation lapses { $when }.
invitation-declined = { $opponent } declined { $challenger }'s challenge.
invitation-withdrawn = { $challenger }'s challenge was withdrawn.
invitation-lapsed = { $challenger }'s challenge lapsed.
guide-duel = 👋 Players: press **My hand** to see and play your cards.
claimable = With no move, { $name } may claim the win { $when }.
your-turn = { $mention }, it's your turn against { $name }.

## The coach

reason-only-move = It is your only legal move.
reason-wins-match = It reaches the target and wins the match.
reason-declare-marriage = It scores 20 and makes that suit the briscola.
reason-solved-ending = The stock is empty, so both hands are known, and this is the best line.
reason-delay-marriage = Your marriage will be worth more on a later turn.
reason-take-points = It takes the trick and its points.
reason-take-lead = It takes the trick, so you draw first and lead.
reason-save-briscola = This trick isn't worth a briscola.
reason-cash-winner = Only a new marriage could beat it, so bank its points.
reason-keep-couple = It keeps a king or queen that can still marry.
reason-give-nothing = It risks no points.
reason-give-least = It risks the fewest points.
reason-best-chances = It won most often over the ways that the hidden cards could lie.
reason-rule-of-thumb = A sound move by rule of thumb; ask again in a moment, once the coach has warmed up.
solo21-odds = Expected points: reveal { NUMBER($reveal, minimumFractionDigits: 2, maximumFractionDigits: 2) }, skip { NUMBER($skip, minimumFractionDigits: 2, maximumFractionDigits: 2) }. Chance of busting if you reveal: { $bust }%.
review-working = 🔎 Working through your game…
review-title = { $game } review
review-nothing = You made no choice in this game, so there is nothing to review.
review-chances = Your chance of winning began at { $start }%, ranged from { $low }% to { $high }%, and ended at { $end }%.
review-clean = { $decisions ->
    [one] Your one decision was no clear mistake.
   *[other] No clear mistake in { $decisions } decisions. Well played!
}
review-method = Judged on what you could know at the time. Differences within the search's noise are not called mistakes.
mistake-moment = { $number }. Deal { $deal }, trick { $trick }
mistake = You played: { $played }. Better: **{ $better }**, by { $cost }% in chance of winning.
mistake-facing = answering the { $card }
mistake-leading = your lead
mistake-hand = you held { $cards }
review-choices = Best choices: **{ $best } of { $decisions }** ({ $share }%).
review-expected = You scored **{ $score }**. From your opening cards, best play could expect { NUMBER($expected, maximumFractionDigits: 1) }.
review-lost = Points lost to choices: **{ NUMBER($points, maximumFractionDigits: 1) }**.
review-lucky = Points gained by luck: **{ NUMBER($points, maximumFractionDigits: 1) }**.
review-unlucky = Points lost to luck: **{ NUMBER($points, maximumFractionDigits: 1) }**.
review-deck = The most that this deck allowed, seeing every card: **{ $best }**.
review-exact = The odds are exact, given the cards that you had seen.

## Leaderboards and a player's pages

page-of = Page { $page } of { $pages }
players = { $players ->
    [one] { $players } player
   *[other] { $players } players
}
games = { $games ->
    [one] { $games } game
   *[other] { $games } games
}
season-number = Season { $season }
board-empty = Nobody is on this board yet. Be the first, with `/{ $game } play`.
live-empty = No match is running. Start one with `/mariaccia play` or `/mariaccia challenge`.
first-to = first to { $target }
your-place = Your place
not-on-board = You are not on this board yet.
provisional = provisional
provisional-note = ? marks a provisional rating, from fewer than { $matches } matches
average-note = An average needs { $games } games
measure-rating = { NUMBER($value, useGrouping: 0) }
measure-wins = { $value ->
    [one] { $value } win
   *[other] { $value } wins
}
measure-points = { $value ->
    [one] { $value } point
   *[other] { $value } points
}
measure-best = { measure-points }
measure-average = average { NUMBER($value, minimumFractionDigits: 1, maximumFractionDigits: 2) }
won-lost = { $wins } won, { $losses } lost
best = best { $points }
feats = { $board ->
    [mariaccia] { $count ->
        [one] { $count } marriage
       *[other] { $count } marriages
    }
   *[other] { $count ->
        [one] { $count } twenty-one
       *[other] { $count } twenty-ones
    }
}
winning-streak = streak W{ $length }
losing-streak = streak L{ $length }
rating = rating { NUMBER($rating, useGrouping: 0) }
stats-title = { $name } in figures
stats-note = Ranked games of all time, in this server.
no-games-yet = no ranked games yet
head-to-head = Head to head
rating-curve = Rating over { $matches ->
    [one] { $matches } match
   *[other] { $matches } matches
}: from { $first } to { $last }, lowest { $low }, highest { $high }.
history-title = Your past games
history-empty = You have no finished games here yet.
history-pick = Open a game
verdict-won = won
verdict-lost = lost
verdict-void = void
move-of = Move { $move } of { $moves }
record-ready = Here is the record. `mariaccia replay` reads it, and checks its decks against the hash that the table showed from the start: `{ $seal }`

## Help and preferences

help-title = Two card games
help = **Mariaccia**: take tricks, marry kings to queens, and race to 301.
    `/mariaccia play` against the computer
    `/mariaccia challenge` against a member

    {"**"}Solo21**: nine hands of reveal or skip.
    `/solo21 play` any time
    `/solo21 daily` the same deck for everyone

    New here? Add `practice:true` for a game with hints.
    `/resume` finds your unfinished game
    `/leaderboard`, `/stats` and `/history` keep the score
    `/preferences` sets theme, language, and pictures or text
    `/privacy` exports or deletes your data
    `/admin` is for those who manage the server
help-support = Questions or problems: { $link }
preferences-title = Your preferences
preferences =
    Theme: **{ $theme }**
    Language: **{ $language }**
    Display: **{ $display }**
preferences-note = Change them with this command's options. They hold in every server.

## The rules pages

rules-ruling-note = ⚖️ marks a ruling: this bot's reading of a point that the published rules leave open.
rules-mariaccia-cards-title = Mariaccia: the cards
rules-mariaccia-cards-alt = One suit from strongest to weakest, with its points: ace 11, three 10, king 4, queen 3, jack 2, and the rest nothing.
rules-mariaccia-cards =
    Two players take tricks, and the first to **301** points wins.
    The forty cards have four suits: Coins 🪙, Swords ⚔️, Cups 🏆 and Clubs 🪵. From strongest to weakest:
    - Ace (1): **11** points
    - Three: **10** points
    - King (10): **4** points
    - Queen (9): **3** points
    - Jack (8): **2** points
    - 7, 6, 5, 4, 2: nothing
rules-mariaccia-tricks-title = Mariaccia: a trick
rules-mariaccia-tricks-alt = Three tricks: a stronger card of the suit led wins, a card of another suit loses, and a briscola beats any other suit.
rules-mariaccia-tricks =
    You hold five cards, A to E. One player leads and the other answers, with **any card** while the stock lasts.
    The answer wins if it is a stronger card of the suit led, or a **briscola** (trump) on another suit. Otherwise the card led wins.
    The winner scores both cards, draws first and leads next. Your new card takes the place of the one you played.
    ⚖️ The opening lead alternates from deal to deal.
rules-mariaccia-marriages-title = Mariaccia: marriages
rules-mariaccia-marriages-alt = The four couples: the king and queen of each suit.
rules-mariaccia-marriages =
    A deal begins with no briscola. Hold the **king and queen of one suit**, and a button lets you declare them: you score **20** at once, and their suit becomes the briscola, in place of any other.
    The couples are Richie & Lory Beth (Swords), Howard & Marion (Coins), Chachie & Joanie (Clubs), and Fonzie & Leather (Cups).
    ⚖️ Declare on your own turn, leading or answering, and then play a card. The new briscola already counts for the trick on the table.
    ⚖️ The two cards are shown, stay in your hand, and need not be played.
    ⚖️ One declaration a turn, and each suit once a deal, from the first trick to the last.
rules-mariaccia-ending-title = Mariaccia: the last five tricks
rules-mariaccia-ending-alt = What the second player must do once the stock is empty, in order.
rules-mariaccia-ending =
    Once the stock is empty the leader is still free, but the second player must:
    1. play the suit led, with no need to beat the card;
    2. lacking it, play a briscola;
    3. ⚖️ lacking that too, declare a marriage if they hold one, and play the new briscola;
    4. otherwise, play any card.

    Scores run on from deal to deal, each with 120 points in the cards.
    ⚖️ The first to reach the target wins at that moment, on a trick or on a marriage.
rules-solo21-hand-title = Solo21: a hand
rules-solo21-hand-alt = One hand in three steps: the first cards turn up, the player skips the second, then reveals the third and wins 20 to 18.
rules-solo21-hand =
    Get closer to **21** than the opponent, without passing it. Each of you has three cards face down, and only face-up cards count.
    1. Both first cards turn up.
    2. You **reveal** or **skip** your second card. The opponent's second turns up.
    3. You choose again for your third. The opponent's third turns up, unless it has 17 or more.

    ⚖️ A hand ends the moment either total reaches 21 or more.
rules-solo21-cards-title = Solo21: the cards
rules-solo21-cards-alt = The values of the cards: joker 0, two to ten their number, jack 11, queen 12, king 13, ace 14.
rules-solo21-cards =
    This is not blackjack. Cards from 2 to 10 count as their number.
    ⚖️ A jack is **11**, a queen **12**, a king **13**, an ace always **14**, and a joker **0**.
    Nine hands of six cards use the whole pack of 54, so it pays to remember what has gone.
    ⚖️ Cards left face down stay unseen until the game is over.
rules-solo21-scoring-title = Solo21: the score
rules-solo21-scoring-alt = Four endings: exactly 21 wins six points, a higher total or the opponent passing 21 wins a point for each face-up card, and anything else wins nothing.
rules-solo21-scoring =
    - You make exactly 21: **6 points**.
    - You finish higher, or the opponent passes 21: **a point for each face-up card**, in both rows.
    - You pass 21, finish lower or level, or the opponent makes 21: nothing.

    Your score is the sum of nine hands, from 0 to 54. The game's inventor has reached 37. Can you?

## A member's data

privacy-export-ready = This is everything stored about you, except cards that are still secret.
erase-question = **Delete all your data, in every server?** This can't be undone.
    - Servers where you are known: { $servers }. Your name, ratings and preferences go.
    - Finished games: { $finished }. Opponents keep their results, against an anonymous player.
    - Unfinished games: { $unfinished }. These are resigned.
    - A server that has blocked you keeps your id, without your name.
erase-done = Your data is deleted.
cancelled = Cancelled. Nothing was changed.

## Admins

settings-title = Settings
settings =
    Language: **{ $language }**
    Theme: **{ $theme }**
    Turn limit: **{ $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }**
    Computer level: **{ $level }**
    Games: **{ $games }**
    Channels: { $channels }
settings-note = Change them with this command's options. Games under way can always be finished.
no-games-on = none
all-channels = **all**
matches-open = Open matches
matches-finished = Finished matches
matches-none = There are none.
end-question = End this match? It will count for nobody, and can't be taken up again.
end-done = Match `{ $id }` is ended.
void-question = Void this match? The standings will be recomputed as if it had not been played. You can undo this.
void-done = Voided, and the standings are recomputed.
restore-question = This match is void. Put it back in the standings?
restore-done = Restored, and the standings are recomputed.
block-done = { $name } is blocked: they can't play here, and are off the boards. `/admin unblock` undoes it.
block-already = { $name } was blocked already.
unblock-done = { $name } can play again, and is back on the boards.
unblock-already = { $name } was not blocked.
season-question = **Close season { $season }?** Its podium will be announced in this channel, and season { $next } will start with empty boards. This can't be undone.
season-done = Season { $season } is closed.
season-over = 🏆 Season { $season } is over
season-begins = Season { $next } starts now. `/leaderboard season:{ $season }` keeps the final standings.
reset-question = **Reset { $name }'s standing in season { $season }?** { $results ->
        [one] Their { $results } result leaves
       *[other] Their { $results } results leave
    } every board. Opponents keep theirs. This can't be undone.
reset-done = Their standing is reset.
export-ready = The standings, in { $rows ->
    [one] { $rows } row
   *[other] { $rows } rows
}.
log-title = Admin log
log-empty = Nothing has been done yet.
deed-settings = { $admin } set `{ $detail }`
deed-end = { $admin } ended match `{ $detail }`
deed-void = { $admin } voided match `{ $detail }`
deed-restore = { $admin } restored match `{ $detail }`
deed-block = { $admin } blocked { $member }
deed-unblock = { $admin } unblocked { $member }
deed-season = { $admin } closed season { $detail }
deed-reset = { $admin } reset { $member }'s standing in season { $detail }
deed-export = { $admin } exported the standings of `{ $detail }`
check-title = The bot in this channel
check-fine = Nothing is missing.
check-how = To grant a permission, open **Edit Channel › Permissions**, add the bot's role, and allow it. A thread follows its parent channel.
permission-view-channel = View Channel
permission-send-messages = Send Messages
permission-send-in-threads = Send Messages in Threads
permission-attach-files = Attach Files
without-view-channel = the public table of a match between members stops updating after 15 minutes.
without-send-messages = an absent player may not be told of their turn.
without-send-in-threads = { without-send-messages }
without-attach-files = tables are shown as text.

## Refusals

refusal-game-over = This game is over.
refusal-unknown-move = That is not a move in this game.
refusal-not-in-hand = That card is not in your hand.
refusal-follow-suit = In the last five tricks you must follow suit if you can.
refusal-play-briscola = In the last five tricks, if you can't follow suit you must play a briscola.
refusal-must-marry = In the last five tricks, if you can neither follow suit nor play a briscola you must declare your marriage.
refusal-no-couple = A marriage needs both the king and the queen of a suit in your hand.
refusal-already-married = Each suit can be declared only once a deal.
refusal-one-marriage-a-turn = You can declare only one marriage a turn. Now play a card.
refusal-not-your-turn = It's not your turn yet.
refusal-not-your-table = This is someone else's table. Start your own with `/{ $game } play`.
refusal-not-your-question = That question was for someone else.
refusal-nothing-to-resume = You have no unfinished game here. Start one with `/mariaccia play` or `/solo21 play`.
refusal-no-such-match = There is no such match in this server.
refusal-damaged = This game's stored record is damaged, so it was set aside and counts for nobody. You can start a new one.
refusal-server-only = That works only in a server.
refusal-admins-only = That needs the **Manage Server** permission.
refusal-blocked = An admin has blocked you from playing in this server.
refusal-wrong-channel = In this server, games are played in { $channels }.
refusal-game-off = { $game ->
    [mariaccia] { choice-mariaccia }
   *[solo21] { choice-solo21 }
} is turned off in this server.
refusal-challenge-self = You can't play against yourself. Try `/mariaccia play` against the computer.
refusal-challenge-bot = Bots don't take challenges. To play me, use `/mariaccia play`.
refusal-opponent-blocked = That member is blocked from playing in this server.
refusal-already-invited = Your last invitation is still open. Withdraw it, or let it lapse, to send another.
refusal-not-your-invitation = This invitation is for someone else.
refusal-not-your-challenge = Only the challenger can withdraw a challenge.
refusal-invitation-taken = Someone else accepted first. Start your own with `/mariaccia challenge`.
refusal-not-begun = This match has not begun.
refusal-claim-own-turn = It's your turn: only the player who is waiting can claim the win.
refusal-claim-early = Your opponent still has time. You can claim the win { $when }.
refusal-daily-spent = You have had your try at today's deal. The next one opens { $when }.
refusal-daily-secret = Today's deck stays secret until the day is over, { $when }.
refusal-not-finished = That has to wait until the game is over.
refusal-hint-ranked = Hints are for practice games. Start one with `practice:true`.
refusal-review-running = Your last review is still being worked out.
refusal-review-limit = You have had this hour's reviews. Try again { $when }.
refusal-no-such-season = That season has not begun: this is season { $season }.
refusal-no-such-sort = { $game ->
    [mariaccia] Mariaccia's boards are Rating, Wins, Points and Live.
   *[solo21] Solo21's boards are Best score, Average and Daily deal.
}
refusal-too-many-channels = The list can hold { $most } channels. Remove one first.
refusal-already-over = That match is already over.
refusal-void-unfinished = Only a finished match can be voided. To stop an open one, use `/admin end`.
refusal-season-closed = Season { $season } is already closed.
refusal-unknown = I don't know that button or command any more. `/help` lists the commands, and `/resume` finds your game.
refusal-slow-down = That's too fast. Wait a moment, then try again.
refusal-busy = I'm busy right now, and did nothing. Try again in a moment.
refusal-restarting = I'm restarting, and did nothing. Try again in a moment.
refusal-storage = I can't save anything right now, so nothing was changed and your game is as it was. Try again later.
refusal-undelivered = Discord didn't take my answer. Nothing is lost: press again, or use `/resume`.
refusal-error = Something went wrong on my side. Your game is safe: try again, or use `/resume`.

## Words inside pictures. A line shrinks to fit, so keep it short; line breaks are kept.

picture-seat = { $who ->
    [you] You
    [computer] Computer
    [red] Red
    [blue] Blue
   *[opponent] Opponent
}
picture-suit = { $suit ->
    [coins] Coins
    [swords] Swords
    [cups] Cups
   *[clubs] Clubs
}
picture-points = { $points ->
    [one] { $points } point
   *[other] { $points } points
}
picture-final-score = Final score
picture-goal = The goal
picture-race = First to { $target } wins

## Pictures: the Mariaccia table

picture-stock = Stock
picture-stock-empty = Stock empty
picture-endgame = Last five tricks
picture-deal = Deal { $deal }
picture-trick = Trick { $trick } of { $tricks }
picture-last-trick = Last trick
picture-no-trick = None yet
picture-briscola = Briscola
picture-new-briscola = New briscola
picture-no-briscola =
    None until a king
    and queen of one
    suit are declared
picture-mariaccia-goal =
    Take tricks to
    score the points
    in each card’s
    gold corner
picture-ended-early = Ended early
picture-marriage = Marriage!
picture-deal-over = End of deal { $deal }
picture-leads = { $who ->
    [you] Your lead
   *[other] To lead
}
picture-to-lead = { $who ->
    [you] Your turn: lead any card
   *[other] { picture-seat } to lead
}
picture-to-answer = { $who ->
    [you] Your turn: answer the card on the table
   *[other] { picture-seat } to answer
}
picture-married = { $who ->
    [you] You declare
   *[other] { picture-seat } declares
} { $count ->
    [one] a marriage
   *[other] { $count } marriages
}: +{ $points }
picture-marriage-on-offer = King and queen! Declare them for { $points } points
picture-new-deal = Deal { $deal } begins with fresh cards
picture-last-five = The last five tricks: the suit led must be followed
picture-follow-suit = You must follow suit: { picture-suit }
picture-play-briscola = No { picture-suit } in hand: you must play a briscola
picture-must-marry = You must declare your marriage
picture-wins = { $who ->
    [you] You win!
    [computer] The computer wins
    [opponent] Your opponent wins
   *[other] { picture-seat } wins!
}

## Pictures: the Solo21 table

picture-score = Score
picture-skipped = Skipped
picture-hand = Hand { $hand }
picture-hand-won = Won
picture-hand-lost = Lost
picture-bust = Bust!
picture-goal-lines =
    Make 21,
    or beat the
    other row.
    Go over 21
    and you lose
    the hand.
picture-reveal-or-skip = Reveal or skip? You are { $missing } short of 21
picture-outcome-twenty-one = Twenty-one! Hand { $hand } wins all { $points } points
picture-outcome-bust = Hand { $hand } lost: you went over 21
picture-outcome-opponent-twenty-one = Hand { $hand } lost: the opponent made 21
picture-outcome-opponent-bust = Hand { $hand } won: the opponent went over 21
picture-outcome-higher = Hand { $hand } won: your total was higher
picture-outcome-tied = Hand { $hand } lost: a tie goes to the opponent
picture-outcome-lower = Hand { $hand } lost: your total was lower
picture-game-over = Nine hands played!
picture-game-stopped = Game stopped
picture-stopped-after = { $hands ->
    [0] No hand was finished
    [one] Stopped after { $hands } hand
   *[other] Stopped after { $hands } hands
}
picture-out-of = out of { $points }

## Pictures: charts

picture-rating = Rating
picture-ranked-matches = { $matches ->
    [one] { $matches } ranked match
   *[other] { $matches } ranked matches, oldest first
}
picture-no-ranked-matches = No ranked matches yet
picture-no-moves = No moves were played
picture-chance = Your chance of winning
picture-costliest = The numbers mark your costliest decisions
picture-first-to-last = From the first move to the last

## Pictures: the rules pages

picture-rules-mariaccia-cards = From strongest to weakest
picture-rules-mariaccia-tricks = Who takes the trick?
picture-rules-mariaccia-marriages = The four couples
picture-rules-mariaccia-ending = The last five tricks
picture-rules-solo21-cards = What the cards are worth
picture-rules-solo21-hand = One hand, step by step
picture-rules-solo21-scoring = How a hand scores
picture-led = Led
picture-answer = Answer
picture-your-hand = Your hand
picture-example-briscola = In these examples the briscola is Cups
picture-lesson-stronger =
    Same suit:
    the stronger
    card wins
picture-lesson-other-suit =
    Another suit:
    the card led
    wins
picture-lesson-briscola =
    A briscola
    beats every
    other suit
picture-lesson-marriage = { $points } points, and their suit becomes the briscola
picture-duties =
    Play the suit led
    If you can't, play a briscola
    If you can't, declare a marriage and play its suit
    Otherwise, play any card
picture-lesson-values = 2 to 10 count as their number. An ace is always 14
picture-step-1 =
    The first card of
    each row turns up
picture-step-2 =
    Reveal or skip
    your second card.
    Here you skip
picture-step-3 =
    Choose again.
    You reveal, and
    win 20 to 18
picture-lesson-twenty-one =
    Exactly 21:
    all six cards
picture-lesson-higher =
    Higher total:
    a point for each
    face-up card
picture-lesson-opponent-bust =
    Opponent over 21:
    a point for each
    face-up card
picture-lesson-bust =
    Over 21, lower
    or tied: nothing
