## Frame

page-title = { $screen } · Gambeson
start-failed = Gambeson could not start. Check the connection and reload, or try a newer browser. Your characters are untouched.
crashed = Gambeson has met a fault and stopped. All that was saved is still here: download it to be safe, then reload.
download-save = Download the save
no-save = This browser holds no save.
reload = Reload
nav-sheet = Sheet
nav-hit = Hit
nav-fight = Fight
cancel = Cancel
go-on = Continue
confirm = Confirm
choose = Choose
and-more = and { $count } more
nav-quick = Quick calc
nav-more = More
undo = Undo
redo = Redo
undone = Undone
redone = Redone
labelled = { $label }: { $what }
chosen-as = { $what } ({ $role })
save = Save
done = Done
close = Close
edit = Edit
remove = Remove
duplicate = Duplicate
copy = Copy
clear = Clear
none = None
name = Name
item-name = Name
unknown = Unknown
unknown-attribute = unknown attribute
less = One less: { $what }
more-of = One more: { $what }
removed-undo = Removed: { $what }. Undo brings it back.
copied = Copied.
copy-failed = This browser will not copy here. Select the text instead.

## Saving

not-saved = Not saved.
notes-not-saved = The notes are not saved ({ $who }). { $why }
not-saved-blocked = This browser blocks storage, so changes last only while this page is open.
not-saved-failed = The device may be full. Keep this page open, free some space and try again.
not-saved-disconnected = The browser has cut the connection to its storage. Keep this page open: the app keeps trying.
not-saved-newer = A newer Gambeson wrote your save, and it is left untouched. Reload to update.
not-saved-damaged = Your save cannot be read, and it is left untouched.
try-again = Try again
changed-elsewhere = Another tab changed this first, so your step was not taken. Check it and repeat it.

## More

language = Language
language-failed = { $language } could not be loaded. Check the connection, or reload.
keep-awake = Keep the screen awake
cannot-keep-awake = This browser cannot keep the screen awake here.
keyboard = Keyboard
about-translations = The Hungarian and Russian texts are model-written.
your-data = Your data
all-saved = Everything is saved.
about-data = Characters are kept in this browser, on this device, and are sent only to a live table that you start or join. Clearing the site’s data removes them.
about = Gambeson { $version }
about-text = A character sheet and combat resolver, for one player or a whole table.
sample-values = The catalogue holds sample values of our own. Edit them to match your book.

## Terms

dice-letter = d
cut = Cut
stab = Stab
blunt = Blunt
damage-type = Type of blow
soft = Soft
flexible = Flexible
rigid = Rigid
material = Material
protection = Protection
encumbrance = Encumbrance
encumbrance-short = encumbrance
hit-points = Hit points
critical-hit-points = Critical hit points
critical-short = Critical pool
action-points = Action points
action-points-short = AP
damage-bonus = Damage bonus
down = Down
arrow = Arrow
arrow-ordinary = Ordinary arrow
arrow-piercing = Armor-piercing arrow
piercing-weapon = Armor-piercing weapon
piercing-short = piercing
thrown = Thrown
no-harm = No harm
wounds = { $count } { $count ->
        [one] wound
       *[other] wounds
    }
bruises = { $count } { $count ->
        [one] bruise
       *[other] bruises
    }
vital-damage = { $count } vital damage
scuffs = { $count } { $count ->
        [one] scuff
       *[other] scuffs
    }

## Characters

characters = Characters
only-watching = You are watching. To play, ask the game master for a character, or leave the table and join with your own.
no-characters = There are no characters yet. Make one, or take a ready-made one.
new-character = New character
edit-character = Edit character
ready-made = Ready-made
templates = Templates
make-template = Template
remove-template = Remove the template: { $who }
extras = Made for fights
extras-hint = These are removed with their fight, unless you keep them.
keep = Keep
give = Give
give-hint = It arrives carried, with its wear.
nobody-else = There is nobody else on this device.
sample-character = A sample character
start-own = Start my own
body = Body
attributes = Attributes
armor-skill = Armor-wearing skill
skill-level = Level
skill-check = Check result
skill-reduction = Takes { $reduction } off the encumbrance of heavy armor.
source-usual = Usual
source-number = Number
source-formula = Formula
no-critical-pool = Down at 0 hit points.

## Sheet

i-am-hit = I’m hit
pool = Pool
pool-spoken = { $pool }: { $left } / { $full }
spend-how-many = { $left } of { $full } left. Spend how many?
refill = Refill
damage-taken = Damage taken
damage-meanwhile = The damage has changed since you opened this. That stays, and your change is added to it.
wounds-label = Wounds
bruises-label = Bruises
critical-lost = Critical hit points lost
heal = Heal
points-healed = Points to heal
full-rest = Full rest
repair = Repair
repair-all = Repair all
nothing-to-repair = Nothing needs repair.
dexterity-sum = { $name } { $base } − encumbrance { $load } = { $result }
dexterity-with-skill = { $name } { $base } − encumbrance { $load } + armor skill { $relief } = { $result }
cannot-move = Cannot move
notes = Notes
side-right = right
side-left = left
part-protection = protection { $value }
part-numbers = on { $numbers }
part-penalty = aimed { $numbers }
part-facts = Hit on { $numbers } of { $dice }. Aiming here takes −{ $penalty }.
no-parts = no part
value-now = Value here now
add-piece-here = Add a piece here

## Gear

no-armor = Tap a part to enter its armor.
add-armor = Add armor
catalogue = Catalogue
own-piece = New piece
own-shield = New shield
own-weapon = New weapon
edit-piece = Edit piece
edit-shield = Edit shield
edit-weapon = Edit weapon
material-hint = Soft is cloth and leather; flexible is mail and scale.
covers-parts = Covers
worn = Worn
carried = carried
heavy = Heavy
order = Order
order-skin = Next to the skin
order-over = Over: { $piece }
shield-reach = Parts it can guard
guards = Guards
guards-count = guards { $count } { $count ->
        [one] part
       *[other] parts
    }
too-many-guarded = The shield can guard only { $reach }.
in-use = In use
weapons = Weapons
add-weapon = Add weapon
attack = Attack
damage-dice = Damage dice
dice-example = Such as 2d6+1
dice-range = Gives { $min } to { $max }
delivery = How it is used
delivery-hand = In the hand
delivery-thrown = Thrown or slung
delivery-shot = Bow or crossbow
delivery-natural = Natural weapon
usual-arrow = Usual arrow
add-mode = Add another mode
remove-mode = Remove this mode

## Cover

take-cover = Take cover
leave-cover = Leave
no-cover = No cover
cover-ignored = Ignored
ignore-cover = Ignore cover for this blow
further-cover = Keep this, and add another further out
own-cover = Custom value
hides = Hides
hides-whole = Whole body
hides-waist = Waist down
hides-but-head = All but the head
hides-parts = Chosen parts
holding = Holding { $person }
held-hint = A person counts { $value }, layered with what they wear. The blow does not change them.
who-is-held = Who is held
stranger = Someone with no sheet here
their-armor = Their armor
held-piece = { $piece } ({ $person })
order-nearest = Nearest
order-beyond = Beyond: { $cover }

## The hit

attacker = Attacker
target = Target
anyone = Anyone
anyone-hint = Give the blow directly.
elsewhere = Another device
elsewhere-hint = Get a line to read aloud.
scratch-hint = No character is needed, and nothing is saved.
dealt-with = Dealt with
something-else = Something else
plain-weapon = Plain weapon
plain-weapon-hint = Nothing special.
piercing-weapon-hint = Armor counts half.
arrow-ordinary-hint = Armor counts as usual.
arrow-piercing-hint = Armor counts half, and what gets through is halved.
bare-hands-hint = Blunt, and only bruises.
surprise = Surprise
surprise-hint = A surprise deals the most that the dice can give.
aim = Aim
critical = Critical
critical-hit = Critical hit
not-critical = Not critical
gap = Gap in the armor
gap-short = Gap
vital = Vital hit
vital-short = Vital
vital-gap = Vital hit through a gap
vital-gap-short = Vital gap
attackers-strength = Attacker’s Strength
other-value = Another value
which-dice = Which dice?
nothing-to-roll = The damage and the place are both given. Erase one to have it rolled.
dice-with-bonus = Damage dice, with any bonus
caption-total = Damage, all included
caption-dice = Damage dice only
caption-rolled = Damage rolled, in all
caption-surprise = Damage at its most
caption-location = Location
erase = Erase
roll = Roll
choose-type = Choose cut, stab or blunt at the top.
choose-material = Choose the armor’s material.
choose-parts = Choose at least one part.
choose-part = Tap the part that is hit, or Roll.
choose-aim = Tap the part that is aimed at.
choose-target = Choose a target.
enter-damage = Type the damage, or Roll.
enter-dice = Type what the dice add up to, or Roll.
type-total = Type the total
type-dice = Type the dice
recent-blows = Recent blows
result = Result
step-count = { $count } { $count ->
        [one] step
       *[other] steps
    }
adjust = Adjust
adjusted = Adjusted
adjustment-dropped = The blow has changed, so the adjustment is dropped.
against = { $damage } against { $protection }
maximum-falls = so the maximum falls too
only-bruises = blunt, only bruises
vital-label = Vital damage
wear-label = Armor loses
by-the-rules = By the rules
apply = Apply
apply-to = Apply to { $who }
applied = Applied
read-out = I have told them
told = Told
tell-weapon = { $weapon }: { $details }
tell-damage = { $damage } damage
tell-rolled = { $part } (rolled { $number })
tell-aimed = aimed: { $part }
tell-critical = critical: { $event }
tell-strength = Strength { $strength }

## Steps

step-dice = Dice { $sum }
step-dice-give = { $dice } gives { $result }
step-surprise = Surprise: { $dice } at its most is { $result }
step-bonus = bonus { $bonus }
step-counts = { $name }
step-counts-material = { $name } { $value }, halved: { $material } against { $against }
step-counts-piercing = { $name } { $value }, halved by armor-piercing
step-counts-both = { $name } { $value }, halved twice: { $material } against { $against }, and armor-piercing
step-unused = { $name } counts { $counts } and is not used
step-gap = Through a gap: armor and shield count 0
step-layered = Layered: the higher of { $inner } and { $outer }, + { $bonus }
step-total-halved = { $from }, halved by armor-piercing
step-cover-first = Cover { $cover } alone stops it, so the critical deals nothing
step-cover-ignored = Cover is ignored for this blow
step-unprotected = Nothing protects: all { $damage } gets through
step-through = { $damage } − { $protection } gets through
step-bruise = { $protection } stops { $damage }, but above half ({ $threshold }) it bruises
step-too-weak = { $protection } stops { $damage }, which is not above half ({ $threshold })
step-stopped = { $protection } stops { $damage }
step-arrow = An armor-piercing arrow halves { $from }
step-multiplied = { $from } × { $by } on this part
step-strength-no-armor = No armor is worn: +{ $added } for Strength { $strength }
step-strength-no-pool = No critical pool: +{ $added } for Strength { $strength }
step-strength-no-points = No hit points left: +{ $added } for Strength { $strength }
step-strength-stopped = A stopped vital hit deals { $added } for Strength { $strength }
step-vital = Vital: it comes off critical hit points
step-bare-hands = Bare hands only bruise
step-worn = { $name } wears from { $from } to { $to }
step-scuffed = { $name }: only a scuff
step-adjusted = Adjusted by hand; the rules gave { $harm }
step-aimed = Aimed: −{ $penalty } on the attack roll
step-overruled = The game master allowed this attack

## Events

event-added = { $who } added
event-removed = { $who } removed
event-edited = { $who } edited
event-notes = { $who }, notes
event-damage-set = { $who }, damage set by hand
event-action-points = { $who }, action points to { $left }
event-gear-added = { $who }, { $gear } added
event-gear-changed = { $who }, { $gear } changed
event-gear-removed = { $who }, { $gear } removed
event-cover = { $who }, cover: { $covers }
event-no-cover = { $who }, out of cover
event-healed = { $who }, healing, { $pool } { $from } → { $to }
event-rested = { $who }, full rest
event-repaired = { $who }, repair: { $gear }
event-repaired-all = { $who }, everything repaired
event-rules = House rules changed
event-recovered = lost points are restored
event-template = Template made: { $who }
event-kept = kept among the characters
event-prepared = New fight: { $fight }
event-renamed = The fight is now called { $fight }
event-reopened = Reopened: { $fight }
event-joined = In the fight: { $who }
event-left = Out of the fight: { $who }
event-reordered = Moved in the order: { $who }
event-turn = Turn: { $who }
event-no-initiative = no initiative, goes last
event-fights-again = fights again
event-turn-lost = could have acted, but that turn stays lost
event-turn-missed = cannot act, and misses this turn
event-passed-down = down, passed over
event-passed-stunned = stunned, misses a turn
event-round-ended = the round ends
event-corrected = Correction of: { $was }
event-struck = Removed from the log: { $was }

## Critical events

log = Log
latest = Latest
log-empty = Nothing has happened yet. Take a hit or start a fight, and it is told here.
log-failed = Older entries cannot be read.
older = Older
copy-log = Copy as text
source-typed = typed
source-rolled = rolled by the app
damage-source = Damage ({ $manner }): { $source }
correct = Correct
corrected = Corrected
right-number = The right number
correction-hint = Later steps run again with the same dice. One Undo takes it all back.
turns-stay-lost = The turns stay as they were played. These have still lost one: { $who }.
nothing-happens = Nothing happens.
armor-changes = armor changes
effects-change = effects change
fights = Fights
no-fight = There is no fight yet. Start a new one, or try the sample. A player alone needs none.
new-fight = New fight
fight-menu = Fight options
no-combatants = Nobody is in this fight yet. Add the party and its foes.
combatant-count = { $count } { $count ->
        [one] combatant
       *[other] combatants
    }
prepared = Prepared
running = Under way
fight-over = Fight over
round = Round { $round }
rounds = { $count } { $count ->
        [one] round
       *[other] rounds
    }
start-fight = Start
reopen = Reopen
reopen-hint = Reopening brings back no stun or cover, and nobody is prone again.
rename = Rename
next = Next
miss = Miss
attacks-whom = { $who }: whom to attack?
hit-them = Deal a hit
side = Side
party = Party
foes = Foes
others = Others
all-of = All: { $side }
own-phone = on their own phone
passed-over = Passed over
has-acted = Has had their turn
still-to-act = Still to act
delay = Delay
delaying = Delays
step-in = Step in
morale = In the fight
fighting = Fighting
fled = Fled
surrendered = Surrendered
no-stun = Not stunned
round-over = Round { $round } is over
start-round = Start the round
in-two-fights = Also in another fight that is under way, { $fight }: { $who }. Wounds and effects count in both.
unaware = Unaware
has-noticed = Has noticed the ambush
ambush = Ambush
no-ambush = No ambush
side-ambushes = This side ambushes: { $side }
initiative = Initiative
initiative-hint = Type the total of { $dice } + Dexterity, or let the app roll. Anyone left empty goes last.
roll-the-rest = Roll the rest
roll-all = Roll again
earlier = Earlier
later = Later
leave-fight = Take out
add-combatants = Add
join-party = To the party
others-join = Other characters, on this side: { $side }
from-template = Copies of a template
how-many = How many
quick-enemy = Quick enemy
armor-all-over = Armor, all over
only-a-name = Only a name
guest-hint = For someone whose sheet is on paper, or on a phone that is not at your table.
cover-several = Cover for several
choose-someone = Choose at least one.
move-shield = Move the shield
one-side-stands = One side is left standing
move-shields = Move shields?
move-shield-alone = You may move your shield.
repairs-due = Repairs due
copy-summary = Copy summary
overrule = Allow it anyway
forbidden-down = The attacker is down.
forbidden-stunned = The attacker is stunned.
forbidden-dropped = That weapon has been dropped.
forbidden-hurt = That natural weapon needs first aid.
another-blow = Add blow
blows = { $count } { $count ->
        [one] blow
       *[other] blows
    }
blow-number = Blow { $number }
damage-in-all = { $damage } damage in all
harm-in-all = { $harm } in all
several-targets = Several targets
several-hint = One blow each. The app rolls the locations.
area-needs-blow = First choose the type of blow and type its damage.
effects = Effects
add-effect = Add effect
end = End
turns = { $count } { $count ->
        [one] turn
       *[other] turns
    }
effect-bleeding = Bleeding { $points }
effect-stun = Stunned for { $count } { $count ->
        [one] turn
       *[other] turns
    }
effect-prone = Prone. Head: { $cell }
effect-dropped = { $weapon } dropped: { $cell }
effect-unusable = { $weapon } unusable until first aid
effect-armor = { $piece }: −1 on every part
effect-arrow = Arrow stuck
effect-slowed = Slowed: action points −{ $points }
effect-ended = ended: { $what }
tag-stunned = Stunned { $turns }
tag-prone = Prone
tag-dropped = { $weapon } dropped
tag-unusable = { $weapon } disabled
unusable = Unusable
stun-hint = No action points, and cannot act.
bleeding = Bleeding
bleeding-hint = Lost at the end of each round.
bleeding-doubled = Each round; doubled by the arrow.
change-bleeding = Change the bleeding
points-a-round = Hit points a round
first-aid = First aid
stand-up = Stand up
stood-up = stood up
pick-up = Pick up
picked-up = picked up: { $weapon }
heal-fully = Heal to the full
own-template = yours
volley-dropped = The blows that were not applied are dropped.
until-critical-full = Ends when critical hit points are healed to the full.
until-hit-points-full = Ends when hit points are healed to the full.
check-of = { $attribute } check
arrow-pain = arrow pain
arrow-pain-hint = Each attack costs 1, and so does each check of these. One made under Skills pays by itself; tap here for any other:
arrow-will-hurt = The attacker’s stuck arrow costs them 1
pull-arrow = Pull the arrow
pull-hint = The check succeeds at or under the skill. The arrow comes out either way.
healers-skill = Healer’s skill
healing-check = Check, d20
no-check = With no check
pull-check = { $check } ({ $source }) against skill { $skill }
pull-clean = the arrow came out cleanly, { $check }
pull-failed = the arrow tore out, { $check }; damage { $damage }, { $harm }
plain-damage = Damage that ignores armor
plain-damage-hint = A fall, fire or poison. It wears no armor.
condition = Condition
condition-turns = Turns it lasts
condition-hint = With 0 it lasts until it is ended by hand.
end-round = End round
disarm = Disarm
disarm-short = Disarm
knockdown = Knockdown
knockdown-short = Knockdown
stun = Stun
damaged-armor = Damaged armor
stuck-arrow = Stuck arrow
slowed = Slowed
weakened = Weakened
weakened-short = Weakened
critical-die = Or type your d{ $sides }
roll-again = That cannot apply: { $why }. Roll again.
no-event-applies = No event can apply, so the hit is ordinary.
another-event = Another event
bar-nothing-to-pass = no armor or shield there
bar-no-weapon = no usable weapon
bar-prone = prone already
bar-no-armor = no worn piece above 0
bar-no-arrow = no arrow wounded
bar-nothing-to-lose = nothing left to lose
at-random = At random
turns-missed = Turns missed
stun-alone-hint = Each “End round” counts one off. If this round’s turn is already taken, add 1.
weapon-in-hand = Weapon in hand
faces-hint = The app has rolled. Tap another face to use real dice.
distance-die = Distance d6
direction-die = Direction d6
cell-taken = That cell is taken
own-cell = own cell
yards = { $count } { $count ->
        [one] yard
       *[other] yards
    }
front = front
front-right = front right
back-right = back right
back = behind
back-left = back left
front-left = front left
arrow-dice = The arrow’s dice
arrow-dice-if-known = The arrow’s dice, if known
ask-when-pulled = Ask when it is pulled
tell-dice = its dice { $dice }

## Effects


## The fight


## The log


## Errors

error-empty = This needs a value.
error-not-whole = Use whole numbers.
error-not-number = Use digits only.
error-range = Use a number from { $min } to { $max }.
error-too-low = This gives { $value }, and the least is { $least }.
error-no-sides = A die needs its sides, as in 2d6.
error-no-dice = Throw at least one die.
error-ends-early = It ends early: a number or a closing bracket is missing.
error-missing-operator = A sign such as + is missing between two values.
error-unknown-word = “{ $word }” means nothing here.
error-misplaced = “{ $sign }” is out of place.
error-division = This can divide by zero.
error-dice-in-formula = This value cannot use dice.
error-too-many-dice = The limit is { $limit } dice.
error-too-many-sides = The limit is { $limit } sides.
error-too-large = Values can go up to { $limit }.
error-too-deep = Brackets can go { $limit } deep.
error-too-long = The limit is { $limit } characters.
error-too-many = A list holds at most { $limit } entries.
refused = That cannot be done.
refused-gone = That character, item or part is no longer there.
refused-delay = Only the one who is acting can delay, and only while another turn is to come.
refused-step-in = Only someone who has delayed, and can act, can step in.
refused-id = That is here already.
refused-too-large = This change is over the limit of { $limit } MB that can be saved. Make it in smaller steps.
refused-attribute = “{ $attribute }” is used by a formula: { $value } ({ $whose }). Change that first.
refused-too-much-damage = That is more damage than the { $most } points there are to lose.
refused-removed = What you are editing has been removed or replaced meanwhile.
refused-damage = These dice add up to between { $min } and { $max }.
refused-location = The location dice give { $min } to { $max }.
refused-faces = The dice have changed. Roll again.
refused-dice = This needs the weapon’s dice.
refused-strength = This critical hit needs one more number.
refused-misfit = That does not fit their body.
refused-barred = That critical cannot apply: { $why }.
refused-particulars = This critical hit needs a choice.
refused-too-old = This step cannot be corrected now.
refused-blocked = That would make a later step impossible: “{ $later }”. { $why }

## Attributes

name-strength = Strength
name-dexterity = Dexterity
name-health = Health
name-perception = Perception
name-intelligence = Intelligence
short-strength = Strength
short-dexterity = Dexterity
short-health = Health
short-perception = Percept.
short-intelligence = Intellig.

## Bodies

name-humanoid = Humanoid
name-four_legged = Four-legged
name-one_part = One part
name-whole_body = Whole body
name-winged = Winged
name-right_wing = Right wing
name-left_wing = Left wing
name-body = My body
name-part = Part
name-head = Head
name-torso = Torso
name-right_arm = Right arm
name-left_arm = Left arm
name-right_leg = Right leg
name-left_leg = Left leg
name-right_foreleg = Right foreleg
name-left_foreleg = Left foreleg
name-right_hind_leg = Right hind leg
name-left_hind_leg = Left hind leg

## Things with no name of their own

name-nameless = Nameless
name-scratch = Quick calculation
name-fight = Fight
name-sample_fight = Sample fight
name-enemy = Enemy
name-armor = Armor
name-shield = Shield
name-weapon = Weapon
name-cover = Cover

## Kinds of cover

name-stone_wall = Stone wall
name-brick_wall = Brick wall
name-log_wall = Log wall
name-plank_wall = Plank wall
name-iron_door = Iron door
name-iron_bound_door = Iron-bound door
name-wooden_door = Wooden door
name-furniture = Table, chair, furniture
name-boulder = Boulder
name-large_tree = Large tree
name-small_tree = Small tree
name-held_person = Held person

## Catalogue: armor

name-leather_cap = Leather cap
name-mail_coif = Mail coif
name-helm = Helm
name-great_helm = Great helm
name-leather_jerkin = Leather jerkin
name-gambeson = Gambeson
name-mail_shirt = Mail shirt
name-scale_coat = Scale coat
name-brigandine = Brigandine
name-breastplate = Breastplate
name-plate_arms = Plate arms
name-leather_leggings = Leather leggings
name-mail_leggings = Mail leggings
name-plate_legs = Plate legs
name-plate_harness = Plate harness
name-hide = Hide
name-buckler = Buckler
name-round_shield = Round shield
name-kite_shield = Kite shield
name-tower_shield = Tower shield

## Catalogue: weapons

name-dagger = Dagger
name-rondel = Rondel dagger
name-short_sword = Short sword
name-arming_sword = Arming sword
name-sabre = Sabre
name-greatsword = Greatsword
name-hand_axe = Hand axe
name-battle_axe = Battle axe
name-club = Club
name-quarterstaff = Quarterstaff
name-mace = Mace
name-war_hammer = War hammer
name-war_pick = War pick
name-spear = Spear
name-halberd = Halberd
name-sling = Sling
name-short_bow = Short bow
name-longbow = Longbow
name-crossbow = Crossbow
name-bare_hands = Bare hands
name-bite = Bite
name-claws = Claws

## Catalogue: characters

name-ilona = Ilona
name-knight = Knight
name-town_guard = Town guard
name-archer = Archer
name-bandit = Bandit
name-orc = Orc
name-wolf = Wolf
name-bear = Bear

## Keeping the data

nav-saved = Saved
nav-saving = Saving
nav-not-saved = Not saved
set-aside = Part of your save could not be read. It is set aside whole, and the rest is here.
was-wiped = This site’s data was cleared. Your characters are saved again, but the older log and the restore points are gone.
show = Show
update-ready = A new version is ready. Your data stays.
update = Update
not-now = Not now
offline-ready = Ready to work offline.
offline-preparing = Getting ready to work offline.
offline-failed = Not ready to work offline. Reload while you have a connection.
offline-impossible = From this address it needs a connection to load. Only https sites can work offline.
storage-persistent = The browser has promised to keep the data.
storage-at-risk = The browser may clear the data when it needs room.
no-backup = There is no backup yet.
backup-whole = The backup of { $when } holds everything.
backup-behind = Changes since the backup of { $when }: { $count }.
back-up = Back up
backed-up = The backup is in your downloads.
backup-too-large = One fight with its combatants is over { $limit } MB, so its file cannot be imported. Take some of them out, and back up again.
backup-in-parts = It is too large for one file, so it has { $count }. Import them all.
backed-up-without-log = The backup is in your downloads. Part of the log could not be read.
log-left-out = Oldest log entries left out to fit the limit: { $count }.
reminder = No backup holds your latest work.
reminder-at-risk = This browser may clear your data.
keep-a-copy = Send yourself a sheet, or back everything up, in case this browser forgets.
install = Install the app
how = How
ios-banner = Add this to the Home Screen first, or Safari may delete your characters.
ios-why = Safari deletes a site’s data after seven days of use without a visit to it. An app on the Home Screen is spared.
ios-how = Tap Safari’s Share button, then “Add to Home Screen”.
ios-move = The app starts empty. To bring your characters along, back up here and import the file there.
ios-link = If you use the Home Screen app, paste this link there.
restore-points = Restore points
points-hint = Taken by the app as you play, and before each import. They are kept in this browser, so they are no backup.
point-automatic = Automatic
point-import = Before an import
point-migration = Before a new format
point-set-aside = Damaged save, set aside
point-failed = That restore point could not be read.
download = Download

## Sharing and importing

share = Share
send = Send
copy-link = Copy link
save-file = Save file
to-another-phone = To another phone
qr-code = QR code
scan-hint = Point the other phone’s camera at it. The link holds a copy of everything, and no server sees it.
too-dense = This is too much for a code that a camera can read. Send the link or the file.
too-large-for-link = This is too much for a link. Send the file.
link-from-file = This copy of the app has no web address. On the other device, paste the link under Import.
invite = Send the rules
invite-hint = An invitation carries your house rules, bodies and catalogue, and any characters that you choose here.
invitation-taken = Invitation taken. Your rules code is { $code }.
house-rules = House rules
rules-code = Rules code { $code }
rules-code-hint = Phones that show the same code play by the same rules.
import = Import
choose-file = Choose a file
choose-file-hint = A backup, a character, a fight or an item. You see what it holds before anything changes.
paste-link = Paste a link
open-link = Open the link
holds-everything = A backup
holds-character = A character
holds-fight = A fight
holds-item = An item
holds-invitation = An invitation
arrival-new = New
arrival-replaces = Replaces
arrival-same = Already here
in-place-of = In place of: { $what }
already-here = What is already here
replace = Replace mine
keep-both = Keep both
field-wear = Wear
field-shield = Shield in use
field-order = Order of the armor
field-cover = Cover
nothing-new = It holds nothing new.
merged = Merged. Undo takes it back.
questions-left = Choose between mine and theirs first. Still open: { $count }.
both-texts = Keep both texts
both-amounts = Count both
theirs = Theirs
mine = Mine
differences = Differences
copied-before = You have a copy of this already: { $name }.
copy-hint = Your { $own } stays, and this arrives as { $name }.
merge-unrelated = Nothing shows that these two began as one sheet, so each difference is your choice.
merge-hint = It joins your { $who }. Changes from both sides stay.
arrival-merges = Merges
merge = Merge
remove-the-rest = Remove what it lacks: { $names }
remove-own-items = Also drop my own changes to the catalogue: { $names }
items-withdrawn = It takes back what an earlier invitation changed in the catalogue: { $names }.
who-takes-it = Who takes it?
brings-log = Log entries: { $count }. Those already here are skipped.
other-rules = It comes from a table with other house rules: { $theirs } there, and { $ours } here.
rows-unreadable = Rows that could not be read, and are left out: { $count }.
import-hint = Nothing has changed yet. An import can be undone.
event-imported = Imported: { $added } new, { $replaced } replaced, { $removed } removed
nothing-changed = Nothing has changed.
file-failed = The browser could not read that file.
read-empty = It is empty.
read-too-large = It is over the limit of { $limit } MB.
read-foreign = It is not a Gambeson file or link.
read-encoding = Its text is in an unknown encoding. Save it as UTF-8.
read-cut-short = It is cut short. Ask for the whole of it again.
read-newer = A newer Gambeson made it. Update the app first.
read-syntax = Its JSON is broken at line { $line }.
read-garbled = The link was damaged on its way. Ask for it again.
read-damaged = A value is missing, unknown or of the wrong kind at { $path }.
read-inconsistent = Something is wrong with “{ $what }”. { $why }
flaw-unknown-part = The body has no part “{ $id }”.
flaw-repeated-id = The id “{ $id }” is repeated.
flaw-bad-id = The id “{ $id }” cannot be used.
flaw-missing = It refers to “{ $id }”, which is not there.
flaw-empty = A body or piece has no parts, or a weapon no modes.
flaw-shield = A shield guards more parts than it can, or two are in use.
differs-in = They differ in: { $what }
yours-is-newer = You have changed yours since this was made.
rules-are-newer = Your house rules have changed since this was made, so its rules may be older.
flaw-numbers = A body’s numbers do not fit its dice.

## House rules, bodies, the catalogue and print

rules = Rules
rules-title = Rules { $code }
all-rules = All rules
changed = changed
ruling = Our ruling
ruling-hint = where the books are silent or unclear
example = Example
example-blow = { $blow } against { $layers } meets { $protection }: { $result }.
example-average = an average character has { $values }.
example-wounded = 9 of { $full } hit points are lost. Level: { $level }. Dexterity 5 counts { $dexterity }.
example-die = the die is a d{ $sides }, and its top face gives { $event }.
example-heavy = at Health 5, a hit above { $heavy } is heavy, and one above { $worse } is worse.
no-criticals = no hit is critical.
yes = Yes
no = No
add-row = Add a row
error-repeated = An earlier row has this.
presets = Presets
at-this-table = At this table, in place of the text below
multiplier-in-force = In force: ×{ $by }
presets-hint = Each sets the switches, tables and formulas of armor and wounds. Your attributes, skills and checks, your own bodies and the log stay.
preset-standard = Standard
preset-standard-hint = Two pools, and critical hits
preset-gritty = Gritty
preset-gritty-hint = With wound levels
preset-armor-only = Armor only
preset-armor-only-hint = No critical hits, and no critical pool
preset-proportional = Proportional armor
preset-proportional-hint = For Cyberpunk 2020: layered armor, d10 locations, head × 2. It leaves out the body type modifier, the wound track, stun and death saves, and limb loss.
switch-worn-layers = Pieces worn over each other
best-piece = The best counts
all-layered = All are layered
switch-armor-rounding = Halved armor rounds
switch-damage-rounding = Halved damage rounds
round-up = Up
round-down = Down
switch-stack = A layer can be halved twice
switch-piercing = Armor-piercing halves
each-layer = Each layer
the-total = The total
switch-cap = The bonus is at most the lower layer
switch-bruising = A stopped blow can bruise
switch-wear = What wears
armor-and-shield = Shield too
difference-from = Difference from
layer-bonus = Bonus
check-from = Check from
level-from = Level from
reduction = Reduction
skill-by-check = Armor skill, by check
skill-by-level = Armor skill, by level
faces = Faces of the die
formulas = Formulas
initiative-dice = Initiative dice
wound-levels = Wound levels
wound-level = Wound level: { $level }
level-scratch = Scratch
level-light = Light
level-serious = Serious
level-critical = Critical
lost-up-to = Lost, up to %
faint-penalty = Faint check at −
faint-check = faint check
faint-check-at = faint check at −{ $penalty }
heavy-hits = Heavy hits
head-multiplier = The head multiplies by
heavy-above = Heavy: above Health +
worse-above = Worse: above Health +
injury-disabled = Limb disabled
injury-ruined = Limb ruined: survival check
injury-knocked-out = Knocked out
injury-fatal = Fatal hit
forbidden-knocked-out = The attacker is knocked out.
part = Part
part-kind = Kind
limb = Limb
numbers = Numbers
aim-short = Aim −
multiplier = Damage ×
below-waist = Waist-high cover hides it
location-dice = Location dice
usual-body = The usual body
new-body = New body
add-part = Add a part
gaps = No part has { $numbers }.
overlaps = Several parts have { $numbers }.
strays = The dice cannot show { $numbers }.
too-many-results = These dice have too many results for a table.
body-name-taken = Another body has this name.
change-body = Change the body
update-bodies = These have another version of their body than the group. Update them too?
bodies-change = Bodies that follow the group’s
gear-stays = all gear stays in place
replace-edited-body = You have edited “{ $body }”, which is on { $own }. Replace its table with the preset’s, on { $dice }.
replace-own-body = { $who } has a body that was changed for them alone. Replace it too.
left-behind = Not on the group’s version of their body: { $who }.
update-them = Update them
leave-them = Leave them
armor-moves = armor moves: { $from } → { $to }
armor-goes-to = { $from }: its armor goes to
search = Search
nothing-found = Nothing is found. Try fewer letters, or add your own above.
to-catalogue = To the catalogue
event-catalogue = Items changed in the catalogue: { $count }
brings-catalogue = Items that it adds, changes or removes in the catalogue: { $count }.
import-list = Import a list
export-list = Save as CSV
paste-list = Or paste from a spreadsheet
list-hint = Weapons need the columns Name, Damage and Type. Armor needs Name, Protection, Material and Parts. A saved CSV shows the rest.
list-counts = Items to import: { $good }. Rows left out: { $bad }.
unknown-columns = Columns not read: { $columns }
armor-is-for = The body that the armor is for
word-means = What is “{ $word }”? ({ $column })
means-die = A die, as the d in 2d6
choose-columns = Say which column has the names, and which the damage or the protection.
choose-header = Say which row has them, or that none does.
column-lacking = No column is read as this. Say which one is.
column-not-read = Not read
column-number = Column { $number }
header-missing = No row: it has no headings
header-line = Line { $line }: { $cells }
header-found = The row that was found
header-row = The headings are in
list-columns = Header and columns
bad-row = Line { $line }, { $column }: { $why }
cell-empty = It is empty.
cell-unknown = “{ $word }” is not known.
cell-not-dice = “{ $text }” looks like a range, a date or a choice. Write one set of dice, such as 2d6.
cell-two-types = The damage names another type.
open-quote = A quote is never closed.
extra-cells = The row has more cells than the header.
read-no-header = No row has the columns’ headings.
read-workbook = It looks like a spreadsheet’s own file, such as .xlsx. Copy its cells and paste them here, or save it as CSV.
encoding = Encoding
code-page-1250 = Hungarian (1250)
code-page-1251 = Russian (1251)
code-page-1252 = Western (1252)
print = Print
print-sheet = The open sheet
print-blank = A blank sheet
print-tables = The game master’s tables
result-one-pool = At 0 hit points the character is down.
result-two-pools = Once hit points are gone, damage comes off critical hit points; with none left, the character is down.
result-no-bruise = A blow that is stopped does no harm.
result-bruise = Damage above half of it, rounded up, leaves one bruise. Anything less does no harm.
result-through-wear = Damage above the protection gets through by the difference, and the armor loses 1 on that part.
result-through = Damage above the protection gets through by the difference.

## The rules reference

on-location = Where the blow lands
text-location = An aimed blow lands where it was aimed, and its attack roll takes a penalty. Any other rolls the dice of the target’s body.
ruling-location = The numbers, penalties and multipliers are ours. With the attack roll off, the penalty is only shown.
on-damage = Damage
text-damage = Roll the weapon’s dice. A hand weapon adds the damage bonus. In round 1, a weapon deals its maximum to anyone who has not noticed the attacker. Bare hands only bruise, and bruises can kill.
ruling-damage = A blow cuts, stabs or is blunt. Bare hands and natural weapons add the bonus; shot and thrown ones do not. Damage is never below 0.
on-protection = Armor, shield and cover
text-protection = A piece protects the parts that it covers, and keeps its own value on each. A shield guards a few parts, named at the start of the round. A person held in front is cover, layered with their own armor.
ruling-protection = Of several pieces on a part, the one that counts most against this blow is used. A shield stays where it is until it is moved. The blow does not harm a held person.
on-halving = Halving
text-halving = Some materials count half against some blows, as the table shows. Against an armor-piercing weapon or arrow all armor counts half. The arrow also halves what gets through.
ruling-halving = Shields and cover are rigid, and armor-piercing halves them too. The current value is halved, so wear still matters. The switches below settle the rest.
on-layering = Layering
text-layering = Two layers count as the higher one, plus a bonus that depends on their difference.
ruling-layering = Layers join in pairs from the inside out: armor, shield, then each cover. One that counts 0 is no layer.
on-result = The result
text-result = Damage above the protection gets through by the difference, and the armor loses 1 on that part. Damage above half of it, rounded up, leaves one bruise. Anything less does no harm. Once hit points are gone, damage comes off critical hit points; with none left, the character is down.
ruling-result = What gets through is multiplied by the part’s multiplier; the one bruise never is. Cover does not wear. Without a critical pool, a character is down at 0 hit points. Healing mends bruises first.
text-encumbrance = The encumbrance of worn armor comes off Dexterity, and at 0 the wearer cannot move. The armor-wearing skill lightens heavy armor, by a check or by its level.
ruling-encumbrance = All worn pieces and the shield in use add up. The reduction comes once off the total of the heavy pieces.
on-criticals = Critical hits
text-criticals = S is a third of the attacker’s Strength, and at least 1.
    Gap: armor counts 0. Against someone who wears none, add S.
    Disarm: the weapon lands d6 − 1 yards away. A natural one needs first aid.
    Knockdown: the target falls, head in a free cell.
    Stun: the target misses their next turn or turns.
    Damaged armor: one piece loses 1.
    Stuck arrow: bleeding doubles, and each attack or bodily check costs 1. A failed try to pull it deals its damage.
    Vital hit: the damage comes off critical hit points. With no such pool or no hit points, add S instead. Stopped, it still deals S.
    Slowed and Weakened: −1 action point or −1 to an attribute, until critical hit points are full again.
ruling-criticals = The players say when a hit is critical. An event that cannot apply is rolled again. S is added last, and is never halved or multiplied. If cover alone stops the blow, a gap or a vital hit adds nothing.
text-characters = Hit points, critical hit points, action points and the damage bonus are derived from attributes.
ruling-characters = The attributes and formulas are ours, and 5 is average. Division rounds down. Initiative adds Dexterity after encumbrance.
text-wounds = An optional rule. The share of hit points lost gives a level, with penalties and a faint check. A bruise calls for that check only if it worsens the level. One heavy hit disables a limb or knocks out. A worse one ruins the limb, with a survival check, or is fatal on the head.
ruling-wounds = The app names checks and fatal hits; the players roll, decide and clear them. Bleeding and arrow pain call for no check. A penalised attribute rounds up, never improves at a worse level, and changes no derived value.
on-turns = Turns
text-turns = Everyone has one turn a round. Next gives it to the first in the order who has not had theirs, and passes over anyone who is stunned or down, or has fled or surrendered. When nobody is left, Next ends the round and charges bleeding. Someone who delays may step in after any turn, and otherwise acts last.
ruling-turns = All of this is ours. Reordering, a new initiative, joining and leaving give no turn and take none. Only a newcomer whose first initiative puts them before the one who is acting waits for the next round. A correction keeps the turns that were played.
switch-initiative = Initiative is asked for
initiative-once = Once
initiative-each-round = Each round
switch-ties = Equal initiatives
ties-order = As before
example-round = after the sample fight’s last turn, Next gives: { $what }.
example-ties = if all in the sample fight have 10, the order is { $who }.

## Odds

odds = Odds
one-blow = One blow
many-blows = Many blows
advice = Advice
armor-grid = By armor
compare = Compare
setup = Set-up { $letter }
setup-a = A
setup-b = B
swap = Swap attacker and target
another-weapon = Try another weapon
what-if = What if
what-if-altered = Altered
what-if-hint = A copy of { $who }. No change here reaches the sheet.
as-new = Unhurt, in the open
as-in-play = As in play
hit-chance = Chance to hit, %
critical-chance = Critical, % of hits
hits-share = { $percent } hit
criticals-share = { $percent } critical
mend-chances = Under “What if”, give each chance as a number from 0 to 100.
damage = Damage
bruise = Bruise
chance = Chance
mean = Mean
lands = Lands
histogram = The chance of each amount of damage
mean-damage = On average { $mean } a blow, with a bruise as 1.
as-table = As a table
by-part = By part
heat-hint = The mean damage of a hit there. Tap a part to aim at it, and again to stop.
part-mean = mean damage { $mean }
down-after = The chance to be down, after each number of blows
down-after-count = Down after { $count }: { $chances }
blows-shown = Blows
lasts = Mean blows to go down: { $blows }
half-by = Half the time it takes at most { $count }.
most-by = Nine times in ten, at most { $count }.
margin = An estimate, within ±{ $margin }.
never = never
never-down = Never down
best-weapon = Which weapon
best-weapon-hint = Mean blows until the target is down, the fewest first.
best-aim = Where to aim
best-aim-hint = The chance to hit is the same in each row: weigh the penalty yourself.
not-aimed = Not aimed
no-penalty = no penalty
aim-costs = −{ $penalty } to the attack roll
best-guard = Where to hold the shield
best-guard-hint = Mean blows that the target lasts against this attack, the most first.
grid-hint = Mean blows to put { $who } down: unhurt, in each armor all over, with no shield. The fewest are marked.
whole-catalogue = Also the catalogue’s weapons
working = Working: { $percent }%
work-stopped = Stopped at { $percent }%
stop = Stop
estimate-hint = Figures with ± are estimates from many runs of the rules, 95% sure.
odds-scope = Armor wears as the blows land. Bleeding and healing are left out.
already-down = Down already
damage-chance = Chance of damage
odds-knock-out = A knock-out or a fatal hit counts as down.

## Campaigns

campaigns = Campaigns
campaigns-hint = Each has its own rules, characters, fights and log. A live table runs only while its campaign is open.
first-campaign = My campaign
name-campaign = Campaign
new-campaign = New campaign
campaign-is-open = Open now
campaign-has-seat = Has a seat at a table
campaign-runs-table = Runs a table
campaign-opened = Now open: { $name }
campaign-deleted = Deleted: { $name }
campaign-failed = This browser would not store a new campaign. Nothing was changed.
campaign-unsaved = This campaign has changes that are not saved, so it stays open.
delete = Delete
delete-for-good = Delete for good
delete-campaign-hint = Its characters, fights, rules, log and restore points go, and so does its live table or its seat at one. Only a backup can bring them back.

## The live table: starting and joining

nav-table = Table
name-table = Our table
name-spectator = Spectator
name-someone = Someone
run-a-table = Run the game
run-a-table-hint = Players scan a code, and from then on a hit dealt on any device is on every sheet. Messages go through:
start-table = Start a table
relays = Relays
relays-hint = A relay passes messages on. It sees addresses, times and sizes, and cannot read them.
relays-missing = The site’s list of relays could not be fetched. Check the connection, or enter a relay.
relays-damaged = The site’s relays.json is not a list of WebSocket addresses. Enter a relay, or tell whoever hosts the site.
change-relays = Change the relays
usual-relays = The site’s
relay-addresses = Addresses, one to a line
relay-addresses-hint = Any MQTT broker with WebSocket. If none of the old ones stays, players need the new link.
not-a-relay = An address begins with wss:// or ws://, and this does not: { $address }
relay-count = Enter 1 to { $most } addresses.
relay-ready = Connected
relay-trying = Connecting
relay-unreachable = No answer
no-relay = No relay can be reached. Check the connection; the app keeps trying.
table-link-hint = Players scan this, or open the link. It only lets them knock.
table-link-from-file = This copy of the app has no web address. Players scan or paste this on their own Table screen.
join-a-table = Join a table
scan-code = Scan the code
scan-code-hint = Point the camera at the game master’s screen.
camera-not-allowed = The camera is blocked. Allow it in the browser, or paste the link.
no-camera = This device has no camera. Paste the link.
camera-unusable = The camera gives no picture. Another app may be using it. Try again, or paste the link.
paste-table-link = Paste the table’s link
link-no-table = That is not a link to a table.
link-damaged = The table’s link is damaged or cut short. Ask for it again, or scan the code.
ios-table-link = If you play from the Home Screen app, scan the code or paste this link there, under Table.
whom-to-bring = Whom do you bring?
bring-nobody = Nobody
bring-nobody-hint = Watch, or get a character from the game master.
join-hint = Your character plays by this table’s rules, and stays yours when you leave. The game master sees the whole sheet. Messages pass through:
join = Join
seated-already = You have knocked at this table already, or have a seat at it.
to-my-seat = To my seat
knocking-at = Knocking at { $table } · { $code }
give-up = Give up
standing-unheard = No answer yet. The game master’s table may not be open just now.
standing-knocking = The game master sees the same code. Your sheet works meanwhile.
standing-crowded = Too many are knocking. Yours is shown as soon as there is room.
standing-live = You are live with the game master.
standing-apart = The game master cannot be reached. Your sheet works, and what you do is sent when you are together again.
standing-too-old = This app is too old for another device at the table. Update it to play on.
standing-master-too-old = The game master’s app is too old. They need to update it.
dismissed-refused = The game master did not admit you.
dismissed-outdated = That link is outdated. Ask the game master for the new one.
dismissed-removed = The game master has removed your seat.
dismissed-replaced = Your seat has gone to another phone.
dismissed-closed = The table has been closed.
dismissed-left = You have left this table.
sheet-stays = Your sheet stays with you.

## The live table: the game master

knocks = { $who } knocks · { $code }
knock-returns = Takes up your { $who } again. The two sheets are merged.
knock-watches = Brings no character.
admit = Admit
other-answers = Other answers
admit-spectator = As a spectator
admit-spectator-hint = Sees what the party sees, and can do nothing.
admit-in-place = In the seat of { $who }
admit-in-place-hint = For a new phone. It gets that seat’s characters.
refuse = Refuse
refuse-hint = They keep their character.
seats = Seats
no-seats = Nobody has joined yet. Show the code, or send the link.
seat-away = Away
seat-is-gone = That seat is no longer at the table.
spectator = Spectator
their-characters = The characters that they play
played-by = { $who } (played by { $player })
remove-seat = Remove the seat
remove-seat-hint = If the seat is removed, the player keeps their sheets, and so do you.
open-play = Open play
open-play-hint = Players can open the foes’ sheets. Hidden combatants and your own notes are still kept from them.
approve-each = See each action first
approve-each-hint = A player’s action waits until you allow it.
renew-link = Renew the link
link-renewed = The old link no longer lets anyone knock. Every seat stays.
close-table = Close the table
close-table-hint = Every seat ends, and each player keeps their sheet. There is no need to close it between game nights.
table-is-closed = The table is closed. For a day, phones that ask are told so.
disconnect = Disconnect
asks-to = { $who } asks: { $what }
asks-to-overrule = { $who } asks for what the rules forbid: { $what }
asks-same-hit = Entered by { $who } while apart: { $what }
you-entered = Here meanwhile: { $what }
same-hit = The same hit
another-hit = Another
allow = Allow
decline = Decline
crossed = Both sides changed { $who }. { $values }
crossed-value = { $what }: the player’s { $stands } replaced the game master’s { $other }.
let-it-stand = Let it stand
take-the-other = Take the other
asks-merge = The phone has another version of { $who }.
merge-phone-hint = Theirs is the sheet on the player’s phone.
keep-mine = Keep mine
just-arrived = Not undone, since this has only just arrived
hide = Hidden from the players
hidden = Hidden
event-revealed = No longer hidden
secret-notes = Game master’s notes
secret-notes-hint = No player sees them, and no link carries them. A full backup does.

## The live table: playing

mark-live = Live
mark-offline = Offline
mark-waiting = Waiting { $count }
waiting = Waiting
held = With the game master
outbox = Not confirmed yet
the-party = The party
vibrate = Vibrate on my turn
plain-http = This page comes from the game master’s computer, and cannot load while that is away. To have your sheet at home, save it as a file or a link.
being-merged = The game master is merging your sheet with theirs. Until then, theirs is shown, and yours is kept.
leave-table = Leave the table
leave-hint = Your sheet stays with you. To come back, you knock again. There is no need to leave between game nights.
leave-unsent = Steps that the game master does not have yet: { $count }. They stay on your sheet only.
set-aside-sheet = { $who } is not yours at this table. This phone has kept the sheet.
bring-back = Bring to the table
bring-back-hint = As a new character of yours.
keep-apart = Keep apart
keep-apart-hint = In a campaign of its own, under More.
discard = Throw away
discard-hint = This phone’s copy goes for good.
your-turn = Your turn
you-are-next = You are next
end-my-turn = End my turn
no-fight-running = No fight is running.
you-are-hit = You are hit: { $harm }
blow-stopped = stopped
health-unhurt = Unhurt
health-hurt = Hurt
health-badly-hurt = Badly hurt
sign-stunned = Stunned
sign-bleeding = Bleeding
sign-disarmed = Disarmed
step-added = The critical hit adds { $added }
step-added-stopped = A stopped vital hit deals { $added }
taking-back = Taking back
refused-not-yours = At a live table, only the game master can do that.
notice-refused = Not done: { $what }. { $why }
notice-not-taken-back = Not taken back: { $what }. { $why }
notice-differed = At the table that blow dealt { $dealt }. This phone had shown { $shown }.
reason-turn-passed = That turn had passed.
reason-gone = What it is about was removed or settled meanwhile.
reason-cannot-act = By then they could not attack.
reason-declined = The game master declined it.
reason-same-hit = The game master had entered that hit already.
reason-too-late = A later step depends on it. Ask the game master to correct it.
reason-not-enough = There is no longer that much.
reason-over-limit = It is over one of the table’s limits.
reason-restored = The game master went back to a backup before it arrived.
reason-impossible = The rules do not allow it as things now stand.
attack-dropped = The turn has passed, so that attack was not made.
ask-to-overrule = Ask to allow it
not-your-sheet = Open play shows this sheet. It is not yours to change.
others-at-table = Others at the table
only-to-read = At this table, only the game master changes these.
asks-to-step-in = { $who } asks to step in.
ends-turn-of = That ends the turn of { $who }.
notice-redrawn = { $asked } could not apply to that foe. Rolled again: { $drawn }.
notice-ordinary = { $asked } could not apply to that foe, so the hit was an ordinary one.
campaign-opened-pausing = Now open: { $name }. Your table is offline until you go back.
campaign-deleted-elsewhere = That campaign was deleted in another tab. Now open: { $name }
own-table = This is your own table. Join makes this window a player’s, so keep another open as the game master.

## Skills and checks

tab-combat = Combat
skills = Skills
skill = Skill
name-skill = Skill
attribute = Attribute
rating = Rating
a-defence = a defence
is-defence = It is a defence
no-skills = No skills yet. Set their levels below.
no-skill = None: Dexterity
untrained = Attributes and untrained skills
edit-skills = Set levels
own-skill = Own skill
how-over = A check is { $dice } + the rating, against { $difficulty } unless you say otherwise.
how-under = A check succeeds when { $dice } give no more than the rating.
modifier = Modifier
difficulty = Difficulty
real-dice = Real dice
roll-hint = What { $dice } came to, or each die, with spaces or commas between.
type-faces = Type each die
chance-is = Chance: { $chance }
chance-was = The chance was { $chance }.
critical-roll = Critical roll
fumble = Fumble
fumble-hint = The game master says what else it does.
success-by = Success by { $margin }
failure-by = Failure by { $margin }
check-over = Dice { $dice } + rating { $rating } = { $total }, against { $difficulty }.
check-under = Dice { $dice }, against the rating { $rating }.
check-will-hurt = The stuck arrow makes this check cost 1.
record-for-armor = Its total lightens heavy armor
faint-title = Faint check
survival-title = Survival check
ask-for-check = Ask for a check
ask = Ask
asks-for-check = The game master asks for a check. { $who }: { $skill }.
answers = Answers
event-asked = a check is asked for: { $skill }
event-asked-no-more = the request is put away
event-level = { $skill }, level { $level }
name-swords = Swords
name-axes_and_maces = Axes and maces
name-polearms = Polearms
name-brawling = Brawling
name-bows = Bows
name-throwing = Throwing
name-dodge = Dodge
name-parry = Parry
name-wearing_armor = Wearing armor
name-healing = Healing
name-athletics = Athletics
name-stealth = Stealth
name-riding = Riding
name-tracking = Tracking
name-lore = Lore
name-persuasion = Persuasion

## The attack roll, and what attacks cost

attack-roll = Attack roll
name-attack = Attack
name-defence = Defence
attack-rating = Attack rating
defence-rating = Defence rating
caption-to-hit = To hit
caption-parry = Defend
that-hits = That hits
that-misses = That misses
verdict-hits = hits
verdict-misses = misses
verdict-unsettled = the defence decides
plus-against = { $bonus } against { $difficulty }
under-rating = at most { $rating }
under-both = ≤ { $rating }, defence ≤ { $defence }
enter-to-hit = Type the attack’s dice, or roll.
enter-parry = Type the defender’s dice, or roll.
choose-event = A critical roll: choose its event.
defenceless = 0, unaware or down
defence-is-elsewhere = The target’s defence is on another device.
step-called = By the players’ word, and not by the dice
tell-to-hit = { $total } to hit
tell-unless-defended = hits unless defended
range = Range
range-in-yards = Range, in yards
range-yards = { $range } yd
up-to-yards = To { $range } yd
cost-in-points = Cost, in action points
ammunition = Ammunition
piercing-ammunition = Armor-piercing
ammunition-hint = The names of the items that it shoots, with / between. Empty counts nothing.
forbidden-points = Too few action points are left.
forbidden-ammunition = No ammunition is left.
attack-roll-offer = Gambeson can also roll to hit, if your group wants that.
unknown-skills = The rules have no such skill, so these are left out: { $skills }
best-aim-rolled = Mean blows, with each aim’s penalty in its chance to hit.

## The pack

pack = Pack
items = Items
counters = Counters
name-item = Item
name-counter = Counter
name-silver = Silver
name-experience = Experience
name-luck = Luck
name-bandages = Bandages
add-item = Add an item
add-counter = Add a counter
plain-item = Plain
item-note = Note
weight-of-one = Weight of one
weight-each = weighs { $weight }
total-weight = Weight in all: { $weight }
shot-by = Shot by: { $weapon }
maximum = Maximum
maximum-hint = A number or a formula. Empty has no limit.
refill-never = Never
refill-each-round = Each round
refill-at-rest = At a full rest
refills = Refills: { $when }
spend = Spend
gain = Gain
split-off = Split off
all-of-it = All { $count }
give-to = Give to { $who }
pack-changes = the pack changes
refused-in-use = { $what } is in use: { $by }. Change that first.
refused-not-enough = { $what }: only { $left } left.
refused-over-maximum = { $what } can be at most { $most }.
portrait = Portrait
choose-portrait = Choose a portrait
portrait-hint = It is scaled to { $side } × { $side } pixels on this device. Files and live tables carry it, and links do not.
not-a-picture = That is no picture that this browser can read. Try a JPEG or PNG file.
link-has-no-portrait = The link leaves the portrait out. The file has it.
harm-on-no-part = On no known part: { $harm }

## The party, loot and places

party-hint = The party joins a fight in one tap, and rests and is paid together.
choose-party = Who is in it
party-joins = Bring in the party
rest-all = Rest them all
give-to-all = Give to all
amount-each = For each
amount-in-all = In all
divide-it = Divide it among all
event-in-party = in the party
event-out-of-party = out of the party
loot = Loot
places = Places
name-place = Place
no-place = No place
add-place = Add a place
move-here = Move here
all-at = All at: { $place }
places-hint = Such as a bridge or a gate. Whoever enters a place takes its cover.
event-place = Place: { $place }
event-place-removed = Place removed: { $place }

## Dice

nav-dice = Dice
dice-notation = Such as 2d6+1. 4d6kh3 keeps the highest three, 2d20kl1 the lowest one, and 1d10! explodes.
nothing-rolled = Tap some dice to roll them, or type your own.
save-dice = Name them
only-game-master = Only for the game master
distribution = Distribution
at-least = At least
dice-facts = From { $min } to { $max }. The mean is { $mean }.
estimated-from = These dice are too many to work out, so this is an estimate. Rolls made: { $rolls }.
error-keeps-too-many = It keeps more dice than it rolls.
error-keeps-none = It must keep at least one die.
error-always-explodes = A die of one side would always explode.
error-impossible-roll = The dice cannot give that. They go from { $min } to { $max }.
body-cannot-explode = A body’s dice cannot explode.
flaw-critical-and-fumble = { $total } cannot be both a critical roll and a fumble.
flaw-impossible-total = The dice cannot give { $total }.

## The rules of checks, belongings and dice

on-checks = Checks and the attack roll
on-belongings = Belongings
check-style = A check rolls
style-over = Over
style-under = Under
roll-off = Off
roll-passive = Passive defence
roll-rolled = Rolled defence
check-dice = The dice of checks
check-numbers = The numbers of checks
usual-difficulty = Usual difficulty
passive-base = A passive defence adds
range-penalty = Each further range takes off
example-check = a rating of { $rating } succeeds with a chance of { $chance }
example-attack-roll = one average person hits another with a chance of { $chance }
example-no-attack-roll = play starts when someone says “that hits”
text-checks =
    A rating is a skill’s level plus its attribute as it now stands, or an attribute alone. Rolling over, the dice, the rating and any modifier must reach the difficulty. Rolling under, the dice must not pass the rating with its modifier. A critical roll always succeeds, and a fumble always fails.
    The attack roll is a check of the weapon’s skill, or of Dexterity, less the penalties for aim and range. The target uses their best trained defence, or Dexterity. Rolling over, the difficulty is the defence plus a fixed number, or plus the defender’s own dice. Rolling under, a rolled defence that succeeds stops any hit but a critical one, and a passive one plays no part.
ruling-checks = All of this is ours, the list of skills too. Someone unaware, down or knocked out has a defence of 0 and rolls nothing. A critical roll makes the hit critical. Each blow of a volley has its own roll and its own cost; an area attack has no roll and is paid for once. Attacking with too few action points is forbidden, and the game master can overrule that. Faint and survival checks are checks of Health.
text-belongings = An item has a name and a count, and may have a weight and a note. A weapon lists the ammunition that it shoots, and each shot spends one, hit or miss. A counter is a named number. It may have a maximum, and may refill each round or at a full rest.
ruling-belongings = All of this is ours. Weight changes nothing. The item that is shot decides whether the shot pierces. Shooting with none left is forbidden, and the game master can overrule that. A weapon that lists none counts nothing.
text-dice = Dice are sums and products of whole numbers and dice, written with d, k, к, д or W. 4d6kh3 keeps the highest three of four, and 2d20kl1 the lowest of two. In 1d10!, a die that shows its highest face is rolled again and added.
ruling-dice = A die explodes at most 9 times, and keeping comes after that. Surprise takes its highest face, with no further throw. A body’s dice cannot explode.
each-die-hint = Each die, with spaces or commas between. Further throws of exploding dice come last.
counter-value = Value
total-against = { $total } against { $difficulty }

## The story, the first minute, and the keys

story-wounds = { $who } wounds { $target }
story-is-wounded = { $target } is wounded
story-fells = { $who } fells { $target }
story-falls = { $target } goes down
story-bruises = { $who } bruises { $target }
story-is-bruised = { $target } is bruised
story-strikes = { $who } strikes { $target }
story-is-struck = { $target } is struck
story-withstands = { $who } hits { $target } in vain
story-is-unharmed = { $target } is unharmed
story-attacks = { $who } attacks
story-misses = { $who } misses
story-misses-them = { $who } misses { $target }
story-heals = { $who } heals
story-joining = Into the fight
everyone = Everyone
log-about = About
show-turns = Turns
out-of-fight = Between fights
left-the-fight = Taken out
log-none-of-theirs = Nothing here is about them. Choose someone else, or everyone.
heading-name = Name and place
armor-by-part = Armor by part
sheet-of = The sheet: { $who }
part-worn = worn to { $left } of { $whole }
healing-dice = Or dice to roll
key-next = Start, or next turn
key-sheet = The sheet of whoever acts
key-damage = Damage
key-enter = Move on, then apply
welcome = Welcome
welcome-line = A character sheet that works out every blow.
welcome-sample = This one is a sample.
try-a-hit = Try a hit
run-a-fight = Run a fight
guide-step = { $step } of { $steps }: { $title }.
guide-first = First the name and the attributes. Armor, weapons, skills and the pack follow.
guide-armor = Take it from the catalogue, or tap a part.
guide-weapons = Take them from the catalogue, or enter your own.
guide-skills = Enter the level of each that you have.
guide-pack = Arrows, rope and silver go here.
faints = Faints
fainted = Fainted
pull-needs-damage = The check fails. Enter the arrow’s damage, or roll it.
error-wrong-faces = These dice cannot show that. Type their total, or one face for each die.
called = Not by the dice
odds-not-your-foe = This target is a ready-made one. The foes in your fight may differ.
skill-name-taken = There is a skill of this name already.
armor-skill-hint = Armor’s encumbrance comes off Dexterity, and this skill lessens that. Leave it at None if your sheet lacks it. Its level is also on the Skills tab.
figure-against = against { $kind }
figure-armor-alone = Armor alone is shown, without shield or cover.
dice-heal-nothing = The dice heal nothing.
admitted-to = You have a seat: { $table }
part-fetching = Loading…
part-missing = Not loaded
part-unfetched = A part of the app could not be fetched. Check the connection and try again, or reload if that does not help.
