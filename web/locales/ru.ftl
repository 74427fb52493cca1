### Model-written. Names stand first or after a colon, so that they need no case or gender.

## Frame

page-title = { $screen } · Gambeson
start-failed = Gambeson не запустился. Проверьте связь и обновите страницу или откройте её в более новом браузере. Персонажи не пострадали.
crashed = Gambeson остановился из-за ошибки. Всё сохранённое цело: скачайте его на всякий случай и обновите страницу.
download-save = Скачать данные
no-save = В этом браузере нет сохранения.
reload = Обновить
nav-sheet = Лист
nav-hit = Удар
nav-fight = Бой
cancel = Отмена
go-on = Дальше
confirm = Подтвердить
choose = Выбрать
and-more = и ещё { $count }
nav-quick = Расчёт
nav-more = Ещё
undo = Отменить
redo = Повторить
undone = Отменено
redone = Повторено
labelled = { $label }: { $what }
chosen-as = { $what } ({ $role })
save = Сохранить
done = Готово
close = Закрыть
edit = Изменить
remove = Удалить
duplicate = Копия
copy = Копировать
clear = Очистить
none = Нет
name = Имя
item-name = Название
unknown = Неизвестно
unknown-attribute = неизвестная характеристика
less = На один меньше: { $what }
more-of = На один больше: { $what }
removed-undo = Удалено: { $what }. Это можно отменить.
copied = Скопировано.
copy-failed = Браузер не даёт здесь копировать. Выделите текст сами.

## Saving

not-saved = Не сохранено.
notes-not-saved = Заметки не сохранены ({ $who }). { $why }
not-saved-blocked = Браузер запрещает хранение, и изменения живут, только пока открыта эта страница.
not-saved-failed = Возможно, кончилось место. Не закрывайте страницу, освободите место и попробуйте снова.
not-saved-disconnected = Браузер оборвал связь с хранилищем. Не закрывайте страницу: приложение пробует снова.
not-saved-newer = Сохранение записано более новой версией и осталось нетронутым. Обновите страницу.
not-saved-damaged = Сохранение не читается и осталось нетронутым.
try-again = Ещё раз
changed-elsewhere = Это уже изменили в другой вкладке, и ваш шаг не выполнен. Проверьте и повторите его.

## More

language = Язык
language-failed = Не удалось загрузить: { $language }. Проверьте связь или обновите страницу.
keep-awake = Не гасить экран
cannot-keep-awake = Этот браузер здесь не умеет удерживать экран включённым.
keyboard = Клавиатура
about-translations = Венгерский и русский тексты написаны языковой моделью.
your-data = Ваши данные
all-saved = Всё сохранено.
about-data = Персонажи хранятся в этом браузере, на этом устройстве, и отправляются только за стол, который вы открыли или за который сели. Очистка данных сайта удалит их.
about = Gambeson { $version }
about-text = Лист персонажа и расчёт боя: для одного игрока или для всего стола.
sample-values = В каталоге наши примерные значения. Поправьте их по своей книге.

## Terms

dice-letter = к
cut = Рубящий
stab = Колющий
blunt = Дробящий
damage-type = Тип удара
soft = Мягкий
flexible = Гибкий
rigid = Жёсткий
material = Материал
protection = Броня
encumbrance = Скованность
encumbrance-short = скованность
hit-points = Хиты
critical-hit-points = Критические хиты
critical-short = Крит. хиты
action-points = Пункты действия
action-points-short = ПД
damage-bonus = Бонус к ущербу
down = Небоеспособен
arrow = Стрела
arrow-ordinary = Обычная стрела
arrow-piercing = Бронебойная стрела
piercing-weapon = Бронебойное оружие
piercing-short = бронеб.
thrown = Метание
no-harm = Без ущерба
wounds = { $count } { $count ->
        [one] рана
        [few] раны
       *[many] ран
    }
bruises = { $count } { $count ->
        [one] ушиб
        [few] ушиба
       *[many] ушибов
    }
vital-damage = { $count } { $count ->
        [one] крит. хит
        [few] крит. хита
       *[many] крит. хитов
    }
scuffs = { $count } { $count ->
        [one] царапина
        [few] царапины
       *[many] царапин
    }

## Characters

characters = Персонажи
only-watching = Вы зритель. Чтобы играть, попросите персонажа у ведущего или выйдите из-за стола и вернитесь со своим.
no-characters = Персонажей пока нет. Создайте своего или возьмите готового.
new-character = Новый персонаж
edit-character = Правка персонажа
ready-made = Готовые
templates = Шаблоны
make-template = Шаблон
remove-template = Удалить шаблон: { $who }
extras = Созданы для боёв
extras-hint = Они удаляются вместе со своим боем, если их не оставить.
keep = Оставить
give = Отдать
give-hint = Предмет попадёт в поклажу, с тем же износом.
nobody-else = На этом устройстве больше никого нет.
sample-character = Это пример
start-own = Создать своего
body = Тело
attributes = Характеристики
armor-skill = Ношение доспехов
skill-level = Уровень
skill-check = Итог чека
skill-reduction = Снижает скованность тяжёлых доспехов на { $reduction }.
source-usual = Обычно
source-number = Число
source-formula = Формула
no-critical-pool = Небоеспособен при 0 хитов.

## Sheet

i-am-hit = В меня попали
pool = Вид хитов
pool-spoken = { $pool }: { $left } / { $full }
spend-how-many = Осталось { $left } из { $full }. Сколько потратить?
refill = Восполнить
damage-taken = Полученный ущерб
damage-meanwhile = Пока окно было открыто, ущерб изменился. Это останется, а ваша правка добавится.
wounds-label = Раны
bruises-label = Ушибы
critical-lost = Потеряно критических хитов
heal = Лечить
points-healed = Сколько вылечить
full-rest = Полный отдых
repair = Чинить
repair-all = Починить всё
nothing-to-repair = Чинить нечего.
dexterity-sum = { $name } { $base } − скованность { $load } = { $result }
dexterity-with-skill = { $name } { $base } − скованность { $load } + умение { $relief } = { $result }
cannot-move = Не может двигаться
notes = Заметки
side-right = прав.
side-left = лев.
part-protection = броня { $value }
part-numbers = на { $numbers }
part-penalty = прицельно { $numbers }
part-facts = Место попадания ({ $dice }): { $numbers }. Прицельно −{ $penalty }.
no-parts = ничего
value-now = Броня здесь сейчас
add-piece-here = Добавить сюда

## Gear

no-armor = Коснитесь части тела, чтобы задать её доспех.
add-armor = Добавить
catalogue = Каталог
own-piece = Новый доспех
own-shield = Новый щит
own-weapon = Новое оружие
edit-piece = Правка доспеха
edit-shield = Правка щита
edit-weapon = Правка оружия
material-hint = Мягкий — ткань и кожа, гибкий — кольчуга и чешуя.
covers-parts = Закрывает
worn = Надет
carried = в поклаже
heavy = Тяжёлый
order = Порядок
order-skin = Ближе всего к телу
order-over = Поверх: { $piece }
shield-reach = Сколько частей тела
guards = Прикрывает
guards-count = прикрывает { $count } { $count ->
        [one] часть
        [few] части
       *[many] частей
    }
too-many-guarded = Щит прикрывает не больше { $reach }.
in-use = В руке
weapons = Оружие
add-weapon = Добавить оружие
attack = Атака
damage-dice = Кости ущерба
dice-example = Например, 2к6+1
dice-range = Даёт от { $min } до { $max }
delivery = Как применяется
delivery-hand = В руке
delivery-thrown = Бросок или праща
delivery-shot = Лук или арбалет
delivery-natural = Природное оружие
usual-arrow = Стрела по умолчанию
add-mode = Добавить вид удара
remove-mode = Удалить этот вид удара

## Cover

take-cover = Укрыться
leave-cover = Покинуть
no-cover = Без укрытия
cover-ignored = Не в счёт
ignore-cover = Не учитывать укрытие для этого удара
further-cover = Оставить это и добавить ещё одно, дальше
own-cover = Своё значение
hides = Скрывает
hides-whole = Всё тело
hides-waist = Ниже пояса
hides-but-head = Кроме головы
hides-parts = На выбор
holding = Живой щит: { $person }
held-hint = Человек даёт броню { $value } с наложением его доспехов. Сам он от удара не меняется.
who-is-held = Кем прикрыться
stranger = Кем-то без листа
their-armor = Его доспех
held-piece = { $piece } ({ $person })
order-nearest = Ближе всего
order-beyond = Дальше, чем: { $cover }

## The hit

attacker = Атакующий
target = Цель
anyone = Кто-то
anyone-hint = Задайте удар сами.
elsewhere = Другой телефон
elsewhere-hint = Получите строку, чтобы зачитать вслух.
scratch-hint = Персонаж не нужен, ничего не сохраняется.
dealt-with = Чем нанесён удар
something-else = Чем-то другим
plain-weapon = Обычное оружие
plain-weapon-hint = Ничего особенного.
piercing-weapon-hint = Броня считается вполовину.
arrow-ordinary-hint = Броня считается как обычно.
arrow-piercing-hint = Броня вполовину, прошедший ущерб тоже.
bare-hands-hint = Дробящий удар, только ушибы.
surprise = Внезапность
surprise-hint = Внезапный удар наносит наибольший ущерб своих костей.
aim = Прицельно
critical = Крит
critical-hit = Критическое попадание
not-critical = Не крит
gap = Удар через броню
gap-short = Через броню
vital = Повреждение критическим хитам
vital-short = Крит. хиты
vital-gap = Через броню по критическим хитам
vital-gap-short = Сквозной крит
attackers-strength = Сила атакующего
other-value = Другое значение
which-dice = Какие кости?
nothing-to-roll = Ущерб и место уже заданы. Сотрите одно из них, чтобы бросить кости.
dice-with-bonus = Кости ущерба вместе с бонусом
caption-total = Ущерб, всё учтено
caption-dice = Ущерб, только кости
caption-rolled = Ущерб по броску
caption-surprise = Ущерб, максимум
caption-location = Место
erase = Стереть
roll = Бросок
choose-type = Выберите вверху: рубящий, колющий или дробящий.
choose-material = Выберите материал доспеха.
choose-parts = Выберите хотя бы одну часть тела.
choose-part = Коснитесь места попадания или бросьте кости.
choose-aim = Коснитесь части тела, в которую целят.
choose-target = Выберите цель.
enter-damage = Введите ущерб или бросьте кости.
enter-dice = Введите сумму на костях или бросьте их.
type-total = Ввести итог
type-dice = Ввести кости
recent-blows = Недавние удары
result = Результат
step-count = { $count } { $count ->
        [one] шаг
        [few] шага
       *[many] шагов
    }
adjust = Поправить
adjusted = Поправлено
adjustment-dropped = Удар изменился, и поправка снята.
against = { $damage } против { $protection }
maximum-falls = поэтому падает и максимум
only-bruises = дробящий, только ушибы
vital-label = Критические хиты
wear-label = Износ доспеха
by-the-rules = По правилам
apply = Применить
apply-to = Применить: { $who }
applied = Применено
read-out = Готово, зачитано
told = Зачитано
tell-weapon = { $weapon }: { $details }
tell-damage = ущерб { $damage }
tell-rolled = { $part } (выпало { $number })
tell-aimed = прицельно: { $part }
tell-critical = крит: { $event }
tell-strength = Сила { $strength }

## Steps

step-dice = Кости { $sum }
step-dice-give = { $dice } даёт { $result }
step-surprise = Внезапность: максимум { $dice } — { $result }
step-bonus = бонус { $bonus }
step-counts = { $name }
step-counts-material = { $name } { $value }, пополам: { $material }, а удар { $against }
step-counts-piercing = { $name } { $value }, пополам: бронебойный удар
step-counts-both = { $name } { $value }, дважды пополам: { $material }, а удар { $against } и бронебойный
step-unused = { $name }: { $counts }, не используется
step-gap = Через броню: доспехи и щит не считаются
step-layered = Наложение: большее из { $inner } и { $outer }, + { $bonus }
step-total-halved = { $from } пополам: бронебойный удар
step-cover-first = Укрытие { $cover } само держит удар, крит не действует
step-cover-ignored = Укрытие для этого удара не в счёт
step-unprotected = Защиты нет: проходит { $damage }
step-through = { $damage } − { $protection } проходит
step-bruise = { $damage } не пробивает { $protection }, но выше половины ({ $threshold }): ушиб
step-too-weak = { $damage } не пробивает { $protection } и не выше половины ({ $threshold })
step-stopped = { $damage } не пробивает { $protection }
step-arrow = Бронебойная стрела делит { $from } пополам
step-multiplied = { $from } × { $by } для этой части тела
step-strength-no-armor = Доспехов нет: +{ $added } за Силу { $strength }
step-strength-no-pool = Критических хитов нет: +{ $added } за Силу { $strength }
step-strength-no-points = Хитов не осталось: +{ $added } за Силу { $strength }
step-strength-stopped = Крит остановлен бронёй: { $added } за Силу { $strength }
step-vital = Ущерб снимается с критических хитов
step-bare-hands = Голые руки наносят только ушибы
step-worn = { $name }: износ { $from } → { $to }
step-scuffed = { $name }: только царапина
step-adjusted = Поправлено вручную; по правилам: { $harm }
step-aimed = Прицельно: −{ $penalty } к броску атаки
step-overruled = Ведущий разрешил эту атаку

## Events

event-added = { $who }, добавление
event-removed = { $who }, удаление
event-edited = { $who }, правка
event-notes = { $who }, заметки
event-damage-set = { $who }, ущерб задан вручную
event-action-points = { $who }, ПД: { $left }
event-gear-added = { $who }, добавлено: { $gear }
event-gear-changed = { $who }, изменено: { $gear }
event-gear-removed = { $who }, удалено: { $gear }
event-cover = { $who }, укрытие: { $covers }
event-no-cover = { $who }, без укрытия
event-healed = { $who }, лечение, { $pool } { $from } → { $to }
event-rested = { $who }, полный отдых
event-repaired = { $who }, починка: { $gear }
event-repaired-all = { $who }, всё починено
event-rules = Домашние правила изменены
event-recovered = потерянные пункты вернулись
event-template = Создан шаблон: { $who }
event-kept = остаётся среди персонажей
event-prepared = Новый бой: { $fight }
event-renamed = Новое название боя: { $fight }
event-reopened = Возобновлено: { $fight }
event-joined = Вступает в бой: { $who }
event-left = Выходит из боя: { $who }
event-reordered = Новое место в очереди: { $who }
event-turn = Ход: { $who }
event-no-initiative = без инициативы, ходит в конце
event-fights-again = снова в бою
event-turn-lost = ход был возможен, но остаётся пропущенным
event-turn-missed = не может действовать и пропускает этот ход
event-passed-down = вне боя, ход пропущен
event-passed-stunned = оглушение, ход пропущен
event-round-ended = конец раунда
event-corrected = Исправлена запись: { $was }
event-struck = Удалена запись: { $was }

## Critical events

log = Журнал
latest = Последнее
log-empty = Пока ничего не произошло. Примите удар или начните бой, и рассказ появится здесь.
log-failed = Более старые записи не читаются.
older = Раньше
copy-log = Копировать текстом
source-typed = введено
source-rolled = бросок приложения
damage-source = Ущерб ({ $manner }): { $source }
correct = Исправить
corrected = Исправлено
right-number = Верное число
correction-hint = Поздние шаги повторятся с теми же бросками. Одна отмена вернёт всё.
turns-stay-lost = Сыгранные ходы остаются. Ход по-прежнему потерян: { $who }.
would-act-twice = Уже ходили и сходят дважды: { $who }.
would-lose-a-turn = Потеряют ход: { $who }.
nothing-happens = Ничего не происходит.
armor-changes = доспехи меняются
effects-change = эффекты меняются
fights = Бои
no-fight = Боя пока нет. Начните новый или попробуйте образец. Одному игроку бой не нужен.
new-fight = Новый бой
fight-menu = Настройки боя
no-combatants = В бою пока никого нет. Добавьте отряд и противников.
combatant-count = { $count } { $count ->
        [one] участник
        [few] участника
       *[many] участников
    }
prepared = Сбор
running = Идёт
fight-over = Бой окончен
round = Раунд { $round }
rounds = { $count } { $count ->
        [one] раунд
        [few] раунда
       *[many] раундов
    }
start-fight = Начать
reopen = Возобновить
reopen-hint = Возобновление не вернёт оглушение и укрытия, и никто не окажется снова на земле.
rename = Переименовать
next = Далее
miss = Промах
attacks-whom = { $who }: кого атаковать?
hit-them = Нанести удар
side = Сторона
party = Отряд
foes = Враги
others = Прочие
all-of = Все: { $side }
own-phone = на своём телефоне
passed-over = Ход пропущен
has-acted = Ход уже был
still-to-act = Ход ещё будет
delay = Выждать
delaying = Выжидает
step-in = Вступить
morale = В бою
fighting = Сражается
fled = В бегах
surrendered = В плену
no-stun = Нет оглушения
round-over = Раунд { $round } окончен
start-round = Начать раунд
in-two-fights = Также в другом идущем бою ({ $fight }): { $who }. Раны и эффекты действуют в обоих.
unaware = Врасплох
has-noticed = Засада замечена
ambush = Засада
no-ambush = Засады нет
side-ambushes = Нападают из засады: { $side }
initiative = Инициатива
initiative-hint = Введите сумму { $dice } + Ловкость или бросьте в приложении. Кто без числа, ходит последним.
roll-the-rest = Бросить остальным
roll-all = Перебросить
earlier = Раньше
later = Позже
leave-fight = Вывести
add-combatants = Добавить
join-party = В отряд
others-join = Другие персонажи, на эту сторону: { $side }
from-template = Копии шаблона
how-many = Сколько
quick-enemy = Быстрый враг
armor-all-over = Броня, везде
only-a-name = Только имя
guest-hint = Для того, чей лист на бумаге или на телефоне, который не за вашим столом.
cover-several = Укрытие для нескольких
choose-someone = Выберите хотя бы одного.
move-shield = Переставить щит
one-side-stands = На ногах только одна сторона
move-shields = Сдвинуть щиты?
move-shield-alone = Можно переставить щит.
repairs-due = Нужна починка
copy-summary = Копировать итог
overrule = Всё же разрешить
forbidden-down = Атакующий небоеспособен.
forbidden-stunned = Атакующий оглушён.
forbidden-dropped = Это оружие выбито.
forbidden-hurt = Этому природному оружию нужна перевязка.
another-blow = Ещё удар
blows = { $count } { $count ->
        [one] удар
        [few] удара
       *[many] ударов
    }
blow-number = Удар { $number }
damage-in-all = Всего ущерба: { $damage }
harm-in-all = Всего: { $harm }
several-targets = Несколько целей
several-hint = По удару на каждого. Места попадания бросит приложение.
area-needs-blow = Сначала выберите тип удара и введите ущерб.
effects = Эффекты
add-effect = Эффект
end = Снять
turns = { $count } { $count ->
        [one] ход
        [few] хода
       *[many] ходов
    }
effect-bleeding = Кровотечение { $points }
effect-stun = Оглушение на { $count } { $count ->
        [one] ход
        [few] хода
       *[many] ходов
    }
effect-prone = Лежит. Голова: { $cell }
effect-dropped = { $weapon } на земле: { $cell }
effect-unusable = { $weapon }: нельзя использовать до перевязки
effect-armor = { $piece }: −1 на всех частях
effect-arrow = Стрела в ране
effect-slowed = Потеря ПД: −{ $points }
effect-ended = снято: { $what }
tag-stunned = Оглушение { $turns }
tag-prone = Лежит
tag-dropped = { $weapon } на земле
tag-unusable = { $weapon }: нельзя
unusable = Недоступно
stun-hint = Нет ПД, действовать нельзя.
bleeding = Кровотечение
bleeding-hint = Отнимает хиты в конце каждого раунда.
bleeding-doubled = Каждый раунд; стрела удваивает.
change-bleeding = Изменить кровотечение
points-a-round = Хитов за раунд
first-aid = Перевязка
stand-up = Встать
stood-up = снова на ногах
pick-up = Поднять
picked-up = поднято: { $weapon }
heal-fully = Вылечить полностью
own-template = свой
volley-dropped = Неприменённые удары отброшены.
until-critical-full = Пройдёт, когда критические хиты будут вылечены полностью.
until-hit-points-full = Пройдёт, когда хиты будут вылечены полностью.
check-of = чек: { $attribute }
arrow-pain = боль от стрелы
arrow-pain-hint = Каждая атака стоит 1 хит, как и каждый из этих чеков. Чек на вкладке «Умения» списывает его сам; для другого нажмите здесь:
arrow-will-hurt = Атакующий теряет 1 хит из-за стрелы в ране
pull-arrow = Вынуть стрелу
pull-hint = Чек удаётся, если бросок не выше умения. Стрела выходит в любом случае.
healers-skill = Умение лекаря
healing-check = Чек, к20
no-check = Без чека
pull-check = { $check } ({ $source }) против умения { $skill }
pull-clean = стрела вышла чисто, { $check }
pull-failed = стрела вышла с раной, { $check }; ущерб { $damage }, { $harm }
plain-damage = Ущерб мимо брони
plain-damage-hint = Падение, огонь или яд. Доспехи не изнашиваются.
condition = Состояние
condition-turns = Сколько ходов длится
condition-hint = При 0 длится, пока его не снимут вручную.
end-round = Конец раунда
disarm = Выбивание оружия
disarm-short = Оружие
knockdown = Падение
knockdown-short = Падение
stun = Оглушение
damaged-armor = Повреждение доспехов
stuck-arrow = Застревание стрелы
slowed = Потеря ПД
weakened = Потеря характеристики
weakened-short = Слабость
critical-die = Или введите свой бросок к{ $sides }
roll-again = Это невозможно: { $why }. Бросьте снова.
no-event-applies = Ни одно событие невозможно, попадание обычное.
another-event = Другое событие
bar-nothing-to-pass = там нет ни доспеха, ни щита
bar-no-weapon = нет годного оружия
bar-prone = уже лежит
bar-no-armor = нет целых доспехов
bar-no-arrow = ранила не стрела
bar-nothing-to-lose = терять нечего
at-random = Наугад
turns-missed = Сколько ходов пропустит
stun-alone-hint = Каждый «Конец раунда» снимает один. Если ход в этом раунде уже был, прибавьте 1.
weapon-in-hand = Оружие в руке
faces-hint = Приложение уже бросило. Для своих костей коснитесь другого числа.
distance-die = Дальность, к6
direction-die = Направление, к6
cell-taken = Клетка занята
own-cell = своя клетка
yards = { $count } { $count ->
        [one] ярд
        [few] ярда
       *[many] ярдов
    }
front = спереди
front-right = спереди справа
back-right = сзади справа
back = сзади
back-left = сзади слева
front-left = спереди слева
arrow-dice = Кости стрелы
arrow-dice-if-known = Кости стрелы, если известны
ask-when-pulled = Спросить потом
tell-dice = её кости: { $dice }

## Effects


## The fight


## The log


## Errors

error-empty = Здесь нужно значение.
error-not-whole = Нужно целое число.
error-not-number = Нужны только цифры.
error-range = Нужно число от { $min } до { $max }.
error-too-low = Получается { $value }, а нужно не меньше { $least }.
error-no-sides = Укажите число граней, например 2к6.
error-no-dice = Нужна хотя бы одна кость.
error-ends-early = Запись обрывается: не хватает числа или закрывающей скобки.
error-missing-operator = Между двумя значениями не хватает знака, например +.
error-unknown-word = «{ $word }» здесь ничего не значит.
error-misplaced = «{ $sign }» стоит не на месте.
error-division = Здесь возможно деление на ноль.
error-dice-in-formula = В этом значении не может быть костей.
error-too-many-dice = Предел числа костей — { $limit }.
error-too-many-sides = Предел числа граней — { $limit }.
error-too-large = Наибольшее значение — { $limit }.
error-too-deep = Предел вложенности скобок — { $limit }.
error-too-long = Предел числа знаков — { $limit }.
error-too-many = Предел длины списка — { $limit }.
refused-gone = Этого персонажа, предмета или части тела больше нет.
refused-delay = Выждать может только тот, чей сейчас ход, и только пока есть кому ходить.
refused-step-in = Вступить может только тот, кто выжидает и способен действовать.
refused-id = Это здесь уже есть.
refused-too-large = Это изменение больше предела сохранения в { $limit } МБ. Сделайте его по частям.
refused-attribute = «{ $attribute }» используется в формуле: { $value } ({ $whose }). Сначала измените её.
refused-too-much-damage = Столько ущерба не бывает: потерять можно не больше { $most }.
refused-removed = То, что вы правите, тем временем удалили или заменили.
refused-damage = Сумма этих костей — от { $min } до { $max }.
refused-location = Кости места попадания дают от { $min } до { $max }.
refused-faces = Кости изменились. Бросьте заново.
refused-dice = Для этого нужны кости оружия.
refused-strength = Для этого крита нужно ещё одно число.
refused-misfit = Это не подходит для такого тела.
refused-barred = Этот крит невозможен: { $why }.
refused-particulars = Для этого крита нужен выбор.
refused-too-old = Этот шаг уже нельзя исправить.
refused-blocked = Тогда станет невозможным более поздний шаг: «{ $later }». { $why }
refused-formula = { $value }: { $why }
refused-repeated-counter = Счётчик «{ $name }» уже есть.
sheet-warning = Проверьте этот лист. { $why }

## Attributes

name-strength = Сила
name-dexterity = Ловкость
name-health = Здоровье
name-perception = Восприятие
name-intelligence = Интеллект
short-strength = Сила
short-dexterity = Ловкость
short-health = Здоровье
short-perception = Воспр.
short-intelligence = Интелл.

## Bodies

name-humanoid = Гуманоид
name-four_legged = Четвероногое
name-one_part = Одна часть
name-whole_body = Всё тело
name-winged = Крылатое
name-right_wing = Правое крыло
name-left_wing = Левое крыло
name-body = Своё тело
name-part = Часть
name-head = Голова
name-torso = Торс
name-right_arm = Правая рука
name-left_arm = Левая рука
name-right_leg = Правая нога
name-left_leg = Левая нога
name-right_foreleg = Правая передняя лапа
name-left_foreleg = Левая передняя лапа
name-right_hind_leg = Правая задняя лапа
name-left_hind_leg = Левая задняя лапа

## Things with no name of their own

name-nameless = Без имени
name-scratch = Быстрый расчёт
name-fight = Бой
name-sample_fight = Пример боя
name-enemy = Враг
name-armor = Доспех
name-shield = Щит
name-weapon = Оружие
name-cover = Укрытие

## Kinds of cover

name-stone_wall = Каменная стена
name-brick_wall = Кирпичная стена
name-log_wall = Бревенчатая стена
name-plank_wall = Дощатая стена
name-iron_door = Железная дверь
name-iron_bound_door = Окованная дверь
name-wooden_door = Деревянная дверь
name-furniture = Стол, стул, мебель
name-boulder = Валун
name-large_tree = Большое дерево
name-small_tree = Малое дерево
name-held_person = Живой щит

## Catalogue: armor

name-leather_cap = Кожаная шапка
name-mail_coif = Кольчужный капюшон
name-helm = Шлем
name-great_helm = Большой шлем
name-leather_jerkin = Кожаная куртка
name-gambeson = Стёганка
name-mail_shirt = Кольчуга
name-scale_coat = Чешуйчатый доспех
name-brigandine = Бригантина
name-breastplate = Кираса
name-plate_arms = Наручи
name-leather_leggings = Кожаные штаны
name-mail_leggings = Кольчужные чулки
name-plate_legs = Поножи
name-plate_harness = Полные латы
name-hide = Шкура
name-buckler = Баклер
name-round_shield = Круглый щит
name-kite_shield = Каплевидный щит
name-tower_shield = Ростовой щит

## Catalogue: weapons

name-dagger = Кинжал
name-rondel = Рондель
name-short_sword = Короткий меч
name-arming_sword = Меч
name-sabre = Сабля
name-greatsword = Двуручный меч
name-hand_axe = Топорик
name-battle_axe = Секира
name-club = Дубинка
name-quarterstaff = Посох
name-mace = Булава
name-war_hammer = Боевой молот
name-war_pick = Клевец
name-spear = Копьё
name-halberd = Алебарда
name-sling = Праща
name-short_bow = Короткий лук
name-longbow = Длинный лук
name-crossbow = Арбалет
name-bare_hands = Голые руки
name-bite = Укус
name-claws = Когти

## Catalogue: characters

name-ilona = Илона
name-knight = Рыцарь
name-town_guard = Стражник
name-archer = Лучник
name-bandit = Разбойник
name-orc = Орк
name-wolf = Волк
name-bear = Медведь

## Keeping the data

nav-saved = Сохранено
nav-saving = Запись…
nav-not-saved = Не записано
set-aside = Часть сохранения не читается. Оно отложено целиком, остальное здесь.
was-wiped = Данные сайта были стёрты. Персонажи снова сохранены, но старый журнал и точки восстановления пропали. Возможно, и другие кампании.
show = Показать
update-ready = Готова новая версия. Данные останутся.
update = Обновить
not-now = Не сейчас
offline-ready = Готово к работе без сети.
offline-preparing = Идёт подготовка к работе без сети.
offline-failed = Без сети пока не работает. Обновите страницу, пока есть связь.
offline-impossible = С этого адреса для загрузки нужна связь. Без сети работают только сайты на https.
storage-persistent = Браузер обещал хранить данные.
storage-at-risk = Браузер может стереть данные, если ему не хватит места.
no-backup = Резервной копии пока нет.
backup-whole = В копии от { $when } есть всё из этой кампании.
backup-behind = Изменений после копии от { $when }: { $count }.
back-up = Копия в файл
backed-up = Копия лежит в загрузках.
backed-up-all = Копия лежит в загрузках. Кампаний в ней: { $count }.
backed-up-in-part = Копия лежит в загрузках, но это удалось прочитать не целиком: { $names }.
backup-too-large = Копия превысила бы предел в { $limit } МБ и не создана. Отправьте нужное файлами и удалите кампанию, в которую больше не играете.
as-own-campaigns = Отдельными кампаниями
as-own-campaign = Восстановить отдельной кампанией
into-open-campaign = В открытую кампанию: { $name }
campaign-holds = Боёв: { $fights }. Записей журнала: { $log }.
campaign-is-here = Она уже есть на этом устройстве, и галочка добавит вторую. Чтобы восстановить в неё, откройте её и импортируйте файл снова.
restored-campaign = Восстановленная кампания
campaigns-restored = Восстановлено как кампания: { $names }
backup-is-older = Эта копия старше того, что есть здесь. Всё более новое останется, если вы не решите иначе.
newer-stays = Ваша версия может быть новее, поэтому остаётся как есть.
brings-dice = Именованные кубики: { $names }
brings-attributes = Нужны характеристики, которых нет в ваших правилах, поэтому добавятся: { $names }
attribute-missing = В листе есть характеристика, которой нет в ваших правилах (код «{ $id }», значение { $value }). Импортируйте исходные правила или впишите вместо неё число.
item-merge-hint = Объединится с исходным предметом: { $what } ({ $who }). Изменения обеих сторон сохранятся.
who-takes-another = Или кто возьмёт его как второй?
preset-discards = Эти ваши настройки пропадут. Этот шаг потом можно отменить.
save-unread = Эта версия не может открыть сохранение кампании и ничего в нём не изменила. Скачайте его на всякий случай и повторите после обновления. Пока можно играть в другой кампании.
table-row-unread = Общий стол этой кампании не читается и остался нетронутым. Возможно, его прочтёт обновление. Новый стол можно начать, только отказавшись от этого.
give-up-table = Отказаться
log-left-out = Старых записей журнала не вошло из-за предела: { $count }.
reminder = Последних изменений нет в копии.
reminder-at-risk = Браузер может стереть данные.
keep-a-copy = Отправьте лист себе или сделайте копию всего: браузер может забыть.
install = Установить приложение
how = Как
ios-banner = Сначала установите как приложение, иначе Safari может стереть персонажей.
ios-why = Safari стирает данные сайта, если семь дней работы его не открывали. Приложение на экране «Домой» это не затрагивает.
mac-why = Safari стирает данные сайта, если семь дней работы его не открывали. Приложение в Dock это не затрагивает.
mac-how = В меню Safari «Файл» выберите «Добавить в Dock». Если такого пункта нет, делайте копию после каждой игры.
ios-how = Нажмите в Safari «Поделиться», затем «На экран „Домой“».
ios-move = Приложение откроется пустым. Чтобы перенести персонажей, сделайте копию здесь и импортируйте файл там.
ios-link = Если у вас приложение на экране «Домой», вставьте ссылку там.
restore-points = Точки восстановления
points-hint = Создаются по ходу игры и перед каждым импортом. Они хранятся в этом браузере и копию не заменяют.
point-automatic = Автоматическая
point-import = Перед импортом
point-migration = Перед сменой формата
point-set-aside = Отложенное повреждённое сохранение
point-failed = Эту точку восстановления не удалось прочитать.
download = Скачать

## Sharing and importing

share = Поделиться
send = Отправить
copy-link = Копировать ссылку
save-file = В файл
to-another-phone = На другой телефон
qr-code = QR-код
scan-hint = Наведите на код камеру другого телефона. Копия целиком лежит в ссылке, сервер её не видит.
too-dense = Для кода, который прочтёт камера, это слишком много. Отправьте ссылку или файл.
too-large-for-link = Для ссылки это слишком много. Отправьте файл.
link-from-file = У этой копии приложения нет веб-адреса. На другом устройстве вставьте ссылку в «Импорт».
invite = Отправить правила
invite-hint = В приглашение входят ваши правила, тела и каталог, а также выбранные здесь персонажи.
invitation-taken = Приглашение принято. Код ваших правил: { $code }.
house-rules = Домашние правила
rules-code = Код правил { $code }
rules-code-hint = Телефоны с одинаковым кодом играют по одним правилам.
import = Импорт
choose-file = Выбрать файл
choose-file-hint = Копия, персонаж, бой или предмет. Сначала вы увидите, что внутри.
paste-link = Вставьте ссылку
open-link = Открыть ссылку
holds-everything = Резервная копия
holds-character = Персонаж
holds-fight = Бой
holds-item = Предмет
holds-invitation = Приглашение
arrival-new = Добавится
arrival-replaces = Заменит
arrival-same = Уже есть
in-place-of = Вместо: { $what }
already-here = Что уже есть
replace = Заменить моё
keep-both = Оставить оба
field-wear = Износ
field-shield = Щит в руке
field-order = Порядок доспехов
field-cover = Укрытие
nothing-new = В нём нет ничего нового.
merged = Листы объединены. Это можно отменить.
questions-left = Сначала выберите, чьё значение оставить. Осталось вопросов: { $count }.
both-texts = Оставить оба текста
both-amounts = Учесть оба
added-twice = { $what }: добавлено с обеих сторон
merged-into = Вместе: { $value }
theirs = У них
mine = У меня
differences = Различия
copied-before = Копия уже есть: { $name }.
copy-hint = Ваша запись «{ $own }» останется, а эта получит имя «{ $name }».
merge-unrelated = Ничто не говорит, что это был один лист, поэтому каждое различие решаете вы.
merge-hint = Сольётся с вашим листом «{ $who }». Изменения обеих сторон сохранятся.
arrival-merges = Сольётся
merge = Объединить
remove-the-rest = Удалить то, чего в ней нет: { $names }
remove-own-items = Отменить и мои изменения каталога: { $names }
items-withdrawn = Отменяет изменения каталога из прежнего приглашения: { $names }.
who-takes-it = Кому достанется?
brings-log = Записей журнала: { $count }. Те, что уже есть, пропускаются.
other-rules = Там другие домашние правила: код { $theirs }, а здесь { $ours }.
rows-unreadable = Не прочитано и пропущено строк: { $count }.
import-hint = Пока ничего не изменилось. Импорт можно отменить.
event-imported = Импорт: добавлено { $added }, заменено { $replaced }, удалено { $removed }
nothing-changed = Ничего не изменилось.
file-failed = Браузер не смог прочитать файл.
read-empty = Там пусто.
read-too-large = Превышен предел в { $limit } МБ.
read-foreign = Это не файл и не ссылка Gambeson.
read-encoding = Кодировка текста неизвестна. Сохраните его в UTF-8.
read-cut-short = Оно обрывается. Попросите прислать целиком.
read-newer = Это сделано в более новом Gambeson. Сначала обновите приложение.
read-syntax = В JSON ошибка в строке { $line }.
read-garbled = Ссылка повреждена по дороге. Попросите её ещё раз.
read-damaged = Значение отсутствует, неизвестно или не того вида: { $path }.
read-inconsistent = Ошибка в записи «{ $what }». { $why }
flaw-unknown-part = У тела нет части «{ $id }».
flaw-repeated-id = Идентификатор «{ $id }» повторяется.
flaw-bad-id = Идентификатор «{ $id }» недопустим.
flaw-missing = Есть ссылка на «{ $id }», а его нет.
flaw-empty = У тела или доспеха нет частей либо у оружия нет приёмов.
flaw-shield = Щит прикрывает слишком много частей, или в руках два щита.
differs-in = Различаются: { $what }
yours-is-newer = Вы меняли своё уже после этого.
rules-are-newer = Ваши правила менялись после того, как это было создано, так что эти правила могут быть старее.
flaw-numbers = Числа тела не сходятся с его костями.

## House rules, bodies, the catalogue and print

rules = Правила
rules-title = Правила { $code }
all-rules = Все правила
changed = изменено
ruling = Наше решение
ruling-hint = там, где книги молчат или неясны
example = Пример
example-blow = { $blow } против: { $layers }. Броня { $protection }: { $result }.
example-average = у среднего персонажа { $values }.
example-wounded = потеряно 9 хитов из { $full }. Уровень: { $level }. Ловкость 5 считается за { $dexterity }.
example-die = бросают к{ $sides }, старшая грань даёт: { $event }.
example-heavy = при Здоровье 5 удар выше { $heavy } тяжёлый, а выше { $worse } ещё хуже.
no-criticals = критических попаданий нет.
yes = Да
no = Нет
add-row = Добавить строку
error-repeated = Это уже есть в строке выше.
presets = Наборы
at-this-table = За этим столом вместо текста ниже
multiplier-in-force = Действует: ×{ $by }
presets-hint = Каждый задаёт переключатели, таблицы и формулы доспехов и ран. Характеристики, умения, чеки, свои тела и журнал остаются.
preset-standard = Стандарт
preset-standard-hint = Два запаса хитов и криты
preset-gritty = Суровый
preset-gritty-hint = С уровнями ран
preset-armor-only = Только броня
preset-armor-only-hint = Без критов и критических хитов
preset-proportional = Пропорциональная броня
preset-proportional-hint = Для Cyberpunk 2020: слои брони, место по к10, голова × 2. Нет модификатора телосложения, шкалы ран, спасбросков от шока и смерти и потери конечностей.
switch-worn-layers = Доспехи друг поверх друга
best-piece = Считается лучший
all-layered = Все слоями
switch-armor-rounding = Округление половины брони
switch-damage-rounding = Округление половины ущерба
round-up = Вверх
round-down = Вниз
switch-stack = Слой может делиться дважды
switch-piercing = Бронебойный удар делит
each-layer = Каждый слой
the-total = Итог
switch-cap = Бонус не больше слабого слоя
switch-bruising = Остановленный удар может ушибить
switch-wear = Что изнашивается
armor-and-shield = И щит
difference-from = Разница от
layer-bonus = Бонус
check-from = Чек от
level-from = Уровень от
reduction = Снижение
skill-by-check = Умение по чеку
skill-by-level = Умение по уровню
faces = Граней кости
formulas = Формулы
initiative-dice = Кости инициативы
wound-levels = Уровни ран
wound-level = Уровень ран: { $level }
level-scratch = Царапина
level-light = Лёгкий
level-serious = Тяжёлый
level-critical = Крит.
lost-up-to = Потеря, до %
faint-penalty = Обморок, штраф
faint-check = чек на обморок
faint-check-at = чек на обморок с −{ $penalty }
heavy-hits = Тяжёлые удары
head-multiplier = Множитель головы
heavy-above = Тяжёлый: выше Здоровья +
worse-above = Хуже: выше Здоровья +
injury-disabled = Конечность не действует
injury-ruined = Конечность потеряна: чек на выживание
injury-knocked-out = Без сознания
injury-fatal = Смертельный удар
forbidden-knocked-out = Атакующий без сознания.
part = Часть
part-kind = Вид
limb = Конечность
numbers = Числа
aim-short = Прицел −
multiplier = Ущерб ×
below-waist = Скрыта укрытием по пояс
location-dice = Кости места попадания
usual-body = Обычное тело
new-body = Новое тело
add-part = Добавить часть
gaps = Ни у одной части нет: { $numbers }.
overlaps = У нескольких частей есть: { $numbers }.
strays = Кости не могут дать: { $numbers }.
too-many-results = У этих костей слишком много исходов для таблицы.
body-name-taken = Тело с таким названием уже есть.
change-body = Сменить тело
update-bodies = У них тело отличается от принятого в группе. Обновить и их?
bodies-change = Тела по правилам группы
gear-stays = всё снаряжение остаётся на месте
replace-edited-body = Вы изменили тело «{ $body }», его кости — { $own }. Заменить его таблицу таблицей набора ({ $dice }).
replace-own-body = { $who }: тело меняли только для этого персонажа. Заменить и его.
left-behind = Тело отличается от принятого в группе: { $who }.
update-them = Обновить
leave-them = Оставить
armor-moves = доспех перейдёт: { $from } → { $to }
armor-goes-to = { $from }: доспех перейдёт на
search = Поиск
nothing-found = Ничего не найдено. Введите меньше букв или добавьте своё выше.
to-catalogue = В каталог
event-catalogue = Изменено предметов в каталоге: { $count }
brings-catalogue = Предметов, которые он добавит, изменит или уберёт в каталоге: { $count }.
import-list = Загрузить список
export-list = Скачать CSV
paste-list = Или вставьте из таблицы
list-hint = Файл CSV или книга .xlsx либо .ods. Оружию нужны название и ущерб, доспехам — название и броня. Остальные столбцы видны в скачанном CSV.
list-counts = Предметов: { $good }. Пропущено строк: { $bad }.
unknown-columns = Не прочитаны столбцы: { $columns }
armor-is-for = Для какого тела доспехи
word-means = Что значит «{ $word }»? ({ $column })
means-die = Кость, как «к» в 2к6
choose-columns = Укажите столбец с названиями и столбец с ущербом или бронёй.
choose-header = Укажите эту строку или отметьте, что её нет.
column-lacking = Такого столбца нет. Укажите, какой это, или задайте одно значение для всех.
column-not-read = Не читать
column-number = Столбец { $number }
header-missing = Заголовков нет
header-line = Строка { $line }: { $cells }
header-found = Найденная строка
header-row = Строка заголовков
list-columns = Заголовок и столбцы
list-cell = Строка { $line }, { $column }
cell-empty = Пусто.
cell-unknown = Неизвестно: «{ $word }».
cell-not-dice = «{ $text }» похоже на диапазон, дату или выбор. Запишите одни кости, например 2к6.
cell-two-types = В ущербе указан другой тип.
open-quote = Кавычка не закрыта.
extra-cells = В строке больше ячеек, чем в заголовке.
read-no-header = Строка с заголовками столбцов не найдена.
read-workbook = Это старая книга .xls или книга с паролем. Сохраните её как .xlsx без пароля или вставьте сюда ячейки.
list-too-large = Файл слишком велик. Предел для CSV — { $text } МБ, для книги — { $workbook } МБ.
workbook-unpacks = В распакованном виде книга больше { $limit } МБ. Сохраните список отдельно или вставьте сюда ячейки.
workbook-cells = В книге больше ячеек, чем допустимо: { $limit }. Поищите случайную ячейку вдали от списка или вставьте список сюда.
workbook-damaged = Файл повреждён, защищён или это не книга .xlsx либо .ods. Сохраните его заново или вставьте сюда ячейки.
workbook-no-table = Ни на одном листе книги нет таблицы.
which-sheet = На каком листе список?
choose-sheet = Сначала выберите лист.
doubt-split-dice = «{ $count }» — это число костей, а «{ $sides }» — число их граней?
doubt-value = «{ $value }» — это броня? Это может быть и цена.
for-all-rows = { $column }: для всех новых предметов, где не указано
ranged-are-used = Как применяется новое оружие с дальностью
ranges-are-in = Единица дальности, где она не указана
unit-unsaid = Единицы списка, иначе ярды
unit-yards = Ярды
unit-feet = Футы
unit-metres = Метры
unit-squares = Клетки по 5 футов
means-no-range = Без дальности
means-ranged = Выстрел или бросок
dice-sides = Грани костей
dice-plus = Прибавка к костям
catalogue-id = Код в каталоге
adds-bonus = с бонусом к ущербу
not-heavy = Не тяжёлый
fits-no-body = Ни у одного тела нет всех этих частей.
row-repeated = Такая строка уже была.
cell-not-range = «{ $text }» похоже на дату или на два числа. Запишите одну дальность, например 30.
encoding-guessed = Угаданная
encoding = Кодировка
code-page-1250 = Венгерская (1250)
code-page-1251 = Русская (1251)
code-page-1252 = Западная (1252)
print = Печать
print-sheet = Открытый лист
print-blank = Пустой лист
print-tables = Таблицы ведущего
result-one-pool = На 0 хитов персонаж небоеспособен.
result-two-pools = Когда хиты кончились, тратятся критические; без них персонаж небоеспособен.
result-no-bruise = Остановленный удар безвреден.
result-bruise = Ущерб выше её половины, округлённой вверх, даёт один ушиб. Меньший безвреден.
result-through-wear = Ущерб сверх брони проходит, и доспех на этой части теряет 1.
result-through = Ущерб сверх брони проходит.

## The rules reference

on-location = Место попадания
text-location = Прицельный удар попадает куда целились, но бросок атаки получает штраф. Иначе бросают кости тела цели.
ruling-location = Числа, штрафы и множители наши. Если бросок атаки выключен, штраф лишь показывается.
on-damage = Ущерб
text-damage = Бросьте кости оружия. К ручному оружию прибавляют бонус. В первом раунде оружие наносит максимум тому, кто не заметил атакующего. Голые руки оставляют только ушибы, но и от них умирают.
ruling-damage = Удар бывает рубящим, колющим или дробящим. Голые руки и природное оружие получают бонус, выстрел и бросок нет. Ущерб не ниже 0.
on-protection = Доспехи, щит и укрытие
text-protection = Доспех защищает закрытые им части, и на каждой у него своё значение. Щит прикрывает несколько частей, их называют в начале раунда. Человек, которым заслонились, — укрытие, наложенное на его доспех.
ruling-protection = Из нескольких доспехов на части берут лучший против этого удара. Щит остаётся на месте, пока его не сдвинут. Живому щиту удар не вредит.
on-halving = Деление пополам
text-halving = Некоторые материалы против некоторых ударов считаются наполовину, см. таблицу. Против бронебойного оружия или стрелы так считается любая броня. Стрела делит и прошедший ущерб.
ruling-halving = Щит и укрытие жёсткие, бронебойный удар делит и их. Делится текущее значение, так что износ важен. Остальное решают переключатели ниже.
on-layering = Наложение слоёв
text-layering = Два слоя дают значение большего плюс бонус, зависящий от их разницы.
ruling-layering = Слои складывают попарно изнутри наружу: доспех, щит, затем укрытия. Слой с нулём не считается.
on-result = Итог удара
text-result = Ущерб сверх брони проходит, и доспех на этой части теряет 1. Ущерб выше её половины, округлённой вверх, даёт один ушиб. Меньший безвреден. Когда хиты кончились, тратятся критические; без них персонаж небоеспособен.
ruling-result = Прошедший ущерб умножают на множитель части, единственный ушиб — нет. Укрытие не изнашивается. Без критических хитов персонаж выбывает на 0 хитов. Лечение сначала снимает ушибы.
text-encumbrance = Скованность надетых доспехов вычитают из Ловкости; при 0 двигаться нельзя. Ношение доспехов облегчает тяжёлые — по чеку или по уровню.
ruling-encumbrance = Складывают все надетые доспехи и щит в руке. Снижение один раз вычитают из суммы тяжёлых.
on-criticals = Критические попадания
text-criticals = S — треть Силы атакующего, не меньше 1.
    Удар через броню: доспех считается за 0. Если цель без доспехов, прибавьте S.
    Выбивание: оружие отлетает на к6 − 1 ярдов. Природному нужна перевязка.
    Падение: цель падает головой в свободную клетку.
    Оглушение: цель пропускает ход или несколько.
    Повреждение доспехов: один доспех теряет 1.
    Застрявшая стрела: кровотечение удваивается, каждая атака или телесный чек стоит 1. Неудачная попытка вынуть ранит снова.
    Удар по критическим хитам: ущерб идёт в них. Если их нет или кончились хиты, прибавьте S. Остановленный удар всё равно наносит S.
    Потеря ПД или характеристики: −1, пока критические хиты не восстановятся.
ruling-criticals = Критично ли попадание, решают игроки. Неприменимое событие перебрасывают. S прибавляют последним, не деля и не умножая. Если удар останавливает одно укрытие, удар через броню и по критическим хитам ничего не добавляет.
text-characters = Хиты, критические хиты, ПД и бонус к ущербу выводятся из характеристик.
ruling-characters = Характеристики и формулы наши, среднее значение — 5. Деление округляют вниз. К инициативе прибавляют Ловкость за вычетом скованности.
text-wounds = Необязательное правило. Доля потерянных хитов даёт уровень со штрафами и чеком на обморок. Ушиб требует его, только если ухудшает уровень. Тяжёлый удар отключает конечность или лишает сознания. Ещё худший губит конечность, с чеком на выживание, а в голову смертелен.
ruling-wounds = Приложение называет чеки и смертельные удары; бросают, решают и снимают их игроки. Кровотечение и боль от стрелы чеков не требуют. Сниженная характеристика округляется вверх, на худшем уровне не растёт и на производные значения не влияет.
on-turns = Ходы
text-turns = У каждого один ход за раунд. «Далее» передаёт его первому по порядку, кто ещё не ходил, и пропускает оглушённых, небоеспособных, бежавших и сдавшихся. Когда никого не осталось, «Далее» завершает раунд и списывает кровотечение. Выжидающий может вступить после любого хода, а иначе ходит последним.
ruling-turns = Всё это наше решение. Перестановка, новая инициатива, вход в бой и выход из него не дают и не отнимают ход. Следующего раунда ждёт лишь новичок, чья первая инициатива ставит его перед ходящим. Исправление не меняет сыгранных ходов.
switch-initiative = Инициативу бросают
initiative-once = Один раз
initiative-each-round = Каждый раунд
switch-ties = Равная инициатива
ties-order = Как было
example-round = после последнего хода в пробном бою «Далее» даёт: { $what }.
example-ties = если в пробном бою у всех 10, порядок такой: { $who }.

## Odds

odds = Шансы
one-blow = Один удар
many-blows = Серия
advice = Советы
armor-grid = Доспехи
compare = Сравнить
setup = Вариант { $letter }
setup-a = А
setup-b = Б
swap = Поменять атакующего и цель
another-weapon = Примерить другое оружие
what-if = Что, если
what-if-altered = Изменено
what-if-hint = { $who }, копия. Правки здесь не попадут в лист.
as-new = Без ран и укрытия
as-in-play = Как в игре
hit-chance = Шанс попасть, %
critical-chance = Из них критов, %
hits-share = попадает { $percent }
criticals-share = критов { $percent }
mend-chances = В «Что, если» укажите шансы числами от 0 до 100.
damage = Ущерб
bruise = Ушиб
chance = Шанс
mean = Средн.
lands = Сюда
histogram = Шанс каждой величины ущерба
mean-damage = В среднем { $mean } за удар; ушиб — это 1.
as-table = Таблицей
by-part = По частям тела
heat-hint = Средний ущерб от попадания туда. Коснитесь части, чтобы прицелиться, и ещё раз — чтобы отменить.
part-mean = средний ущерб { $mean }
down-after = Шанс выбыть из боя по числу ударов
down-after-count = Выбывает за { $count }: { $chances }
blows-shown = Ударов
lasts = В среднем ударов: { $blows }
half-by = В половине случаев не больше { $count }.
most-by = В девяти из десяти не больше { $count }.
margin = Оценка с погрешностью ±{ $margin }.
never = никогда
never-down = Не выбудет никогда
best-weapon = Какое оружие
best-weapon-hint = Среднее число ударов до выбывания цели, лучшее сверху.
best-aim = Куда целить
best-aim-hint = Шанс попасть во всех строках один: штраф учтите сами.
not-aimed = Без прицела
no-penalty = без штрафа
aim-costs = −{ $penalty } к броску атаки
best-guard = Что прикрыть щитом
best-guard-hint = Сколько таких ударов в среднем выдержит цель, лучшее сверху.
grid-hint = Среднее число ударов до выбывания. Цель: { $who }, без ран и щита, в сплошном доспехе. Лучшее выделено.
whole-catalogue = И оружие из каталога
working = Расчёт: { $percent } %
work-stopped = Остановлено: { $percent } %
stop = Стоп
estimate-hint = Числа с ± — оценки по многим прогонам правил, с надёжностью 95 %.
odds-scope = Доспех изнашивается от ударов. Кровотечение и лечение не учтены.
already-down = Уже вне боя
damage-chance = Шанс ущерба
odds-knock-out = Нокаут и смертельный удар считаются выбыванием.

## Campaigns

campaigns = Кампании
campaigns-hint = У каждой свои правила, персонажи, бои и журнал. Общий стол работает, только пока открыта его кампания.
first-campaign = Моя кампания
name-campaign = Кампания
new-campaign = Новая кампания
campaign-is-open = Открыта сейчас
campaign-has-seat = Есть место за столом
campaign-runs-table = Ведёт стол
campaign-opened = Открыта: { $name }
campaign-deleted = Удалена: { $name }
campaign-failed = Браузер не сохранил новую кампанию. Ничего не изменилось.
campaign-unsaved = В этой кампании есть несохранённые изменения, поэтому она остаётся открытой.
delete = Удалить
delete-for-good = Удалить навсегда
delete-campaign-hint = Пропадут её персонажи, бои, правила, журнал и точки возврата, а также её общий стол или место за ним. Вернуть их может только резервная копия.

## The live table: starting and joining

nav-table = Стол
name-table = Наш стол
name-spectator = Зритель
name-someone = Кто-то
run-a-table = Вести игру
run-a-table-hint = Игроки сканируют код, и с этого момента любой удар виден на всех листах. Сообщения идут через:
start-table = Открыть стол
relays = Серверы связи
relays-hint = Сервер только пересылает сообщения. Он видит адреса, время и размер, но не может их прочесть.
relays-missing = Не удалось получить список серверов сайта. Проверьте связь или укажите сервер.
relays-damaged = Файл relays.json на сайте не является списком адресов WebSocket. Укажите сервер или сообщите владельцу сайта.
change-relays = Сменить серверы
usual-relays = Как на сайте
relay-addresses = Адреса, по одному в строке
relay-addresses-hint = Любой брокер MQTT с WebSocket. Если не останется ни одного прежнего, игрокам нужна новая ссылка.
not-a-relay = Адрес начинается с wss:// или ws://, а этот нет: { $address }
relay-count = Введите от 1 до { $most } адресов.
relay-ready = Работает
relay-trying = Проверка
relay-unreachable = Нет ответа
relay-wrong-login = Неверный вход
relay-silent = Не пересылает
relay-refuses-login = { $address } не принимает имя или пароль. Ведущий может изменить их в «Серверах связи»; игрокам затем нужна новая ссылка.
no-relay-remedy = Если другие сайты открываются, эта сеть может блокировать серверы. Попробуйте мобильный интернет, укажите свой брокер или запустите gambeson-host на ноутбуке.
own-relay = Другие серверы
relay-login = Вход для { $address }, если нужен
relay-user = Имя пользователя
relay-password = Пароль
relay-login-hint = Имя и пароль входят в ссылку стола, так что они есть у каждого игрока.
relay-login-too-long = Имя и пароль слишком длинны для ссылки.
relay-insecure = Эта страница открыта по https, и ей доступны только адреса wss://: { $address }
cellar-link = Этот стол работает в локальной сети, а приложению, открытому по https, она недоступна. Ничего не изменилось.
cellar-link-hint = Присоединитесь со страницы на компьютере ведущего. Чтобы взять персонажа, отправьте его отсюда и импортируйте там.
open-at = Открыть на { $host }
run-at-localhost = На компьютере, который раздаёт эту страницу, откройте её по адресу localhost до начала игры. Кампания привязана к адресу, а этот меняется вместе с сетью.
no-relay = Ни один сервер недоступен. Проверьте связь; приложение продолжает попытки.
table-link-hint = Игроки сканируют код или открывают ссылку. Она позволяет только постучаться.
table-link-from-file = У этой копии приложения нет веб-адреса. Игроки сканируют или вставляют это на своём экране «Стол».
join-a-table = Сесть за стол
scan-code = Сканировать код
scan-code-hint = Наведите камеру на экран ведущего.
camera-not-allowed = Доступ к камере закрыт. Разрешите его в браузере или вставьте ссылку.
no-camera = На этом устройстве нет камеры. Вставьте ссылку.
camera-unusable = Камера не даёт изображения. Возможно, она занята другим приложением. Повторите или вставьте ссылку.
paste-table-link = Вставьте ссылку на стол
link-no-table = Это не ссылка на стол.
link-damaged = Ссылка на стол повреждена или обрезана. Попросите её снова или отсканируйте код.
ios-table-link = Если вы играете из приложения на экране «Домой», отсканируйте код или вставьте ссылку там, в разделе «Стол».
whom-to-bring = Кем вы играете?
whom-else = Возьмёте кого-то ещё?
joins-again = Вы уже играли за этим столом. С вами вернутся все персонажи кампании «{ $campaign }».
bring-nobody = Никем
bring-nobody-hint = Смотреть или получить персонажа от ведущего.
join-hint = Персонаж играет по правилам этого стола и останется у вас, если вы уйдёте. Ведущий видит весь лист. Сообщения идут через:
join = Войти
seated-already = Вы уже стучались за этот стол или сидите за ним.
to-my-seat = На моё место
knocking-at = Стучимся: { $table }
give-up = Отказаться
standing-unheard = Ответа пока нет. Возможно, стол ведущего сейчас не открыт.
standing-knocking = Ведущий видит тот же код. Лист тем временем работает.
standing-crowded = Стучится слишком много игроков. Вас покажут, как только будет место.
standing-live = Вы на связи с ведущим.
standing-apart = Ведущий недоступен. Лист работает, а ваши действия уйдут, когда связь вернётся.
standing-too-old = Это приложение слишком старое для другого устройства за столом. Обновите его, чтобы продолжить.
standing-master-too-old = Приложение ведущего слишком старое. Его нужно обновить.
dismissed-refused = Ведущий вас не впустил.
dismissed-outdated = Эта ссылка устарела. Попросите у ведущего новую.
dismissed-removed = Ведущий убрал ваше место.
dismissed-replaced = Ваше место передано другому телефону.
dismissed-closed = Стол закрыт.
dismissed-left = Вы покинули этот стол.
sheet-stays = Лист остаётся у вас.

## The live table: the game master

knocks = Стучится { $who } · { $code }
knock-returns = Снова играет: { $who }. Листы игрока и ваши объединятся.
knock-watches = Без персонажа.
knock-takes-seat = Снова занимает место: { $who }. Прежний телефон его потеряет.
seat-too-old = Игроку нужно обновить приложение. Ничего не потеряется.
asks-out-of-turn = { $who } атакует не в свой ход: { $what }
asks-to-hold = { $who } хватает кого-то как укрытие: { $what }
asks-short = { $who } тратит больше, чем теперь осталось: { $what }
it-pays-for = Это плата за: { $what }
refuse-purchase = Отклонить всё
take-what-is-left = Взять остаток
short-of = На это уже не хватает: { $what }
short-of-hint = Отмените вместе с покупкой или оставьте решение ведущему.
take-it-back = Отменить
asks-removal = { $who } удаляет персонажа со своего телефона. { $what }
keep-my-copy = Оставить у меня
remove-my-copy = Удалить и у меня
awaits-defence = Ждём защиту игрока: { $what }
defence-awaited = { $who }: защита запрошена у игрока.
roll-for-them = Бросить за игрока
awaited = Ждём
awaited-list = Ждём: { $list }
answer-for-them = Ответить за них
stop-asking = Не спрашивать
nobody-awaited = Никого не ждём.
fails-faint-check = { $who }: чек на обморок провален.
waits-for-hidden-turn = { $who } уже действует: игроки не видят скрытых ходов. Это выполнится, когда вы передадите ход.
prompt-initiative = Инициатива: { $who }
prompt-dice = Нажмите, что выпало на { $dice }. Прибавится { $bonus }.
prompt-defence = { $who } под атакой: { $attack }. Бросьте защиту.
prompt-shield = Новый раунд. Сдвинуть щит? ({ $who })
leave-shield = Оставить
turn-just-passed = Ничего не сделано: игрок только что передал ход.
do-it-again = Повторить
notice-removed = Ведущий убрал один из ваших шагов. { $what }
reason-answered = Ваш ответ опоздал. Ведущий уже ответил сам или больше не спрашивает.
reason-settled = Результат уже показан, поэтому отменить может только ведущий.
reason-unpaid = Плата за это отклонена.
damage-on-part = ущерб { $damage }, { $part }
event-treated = { $who } лечит → { $target }: { $points }
event-untold = Шаги, сделанные без этого телефона и оставшиеся только в журнале ведущего: { $count }
soft-armor = Мягкий доспех
flexible-armor = Гибкий доспех
rigid-armor = Жёсткий доспех
obstacle = { $what }
your-arrow-hits = Вашу стрелу останавливает { $what }
the-arrow-hits = Стрелу останавливает { $what }
your-blow-hits = Ваш удар останавливает { $what }
the-blow-hits = Удар останавливает { $what }
in-hand = В руках
out-of-sight = Больше не видно.
place-is-known = Игроки о нём знают
place-is-known-hint = Иначе они узнают о нём, когда туда придёт кто-то видимый.
whole-fight = Весь бой, для ведущего
whole-fight-hint = Здесь листы врагов и скрытые участники. Не попадут только ваши заметки.
told-fight-hint = Здесь то, что знают игроки: отряд и имена тех, кто на виду.
copy-whole-summary = Копировать всё, с врагами и добычей
who-rolls = Кто бросает
players-sheets-stay = Игроки продолжали играть, поэтому их листы не изменятся, если вы их не объедините.
admit = Впустить
other-answers = Другие ответы
admit-spectator = Как зрителя
admit-spectator-hint = Видит то же, что отряд, и ничего не может делать.
admit-in-place = На место: { $who }
admit-in-place-hint = Для нового телефона. Он получит персонажей этого места.
refuse = Отказать
refuse-hint = Персонаж останется у игрока.
seats = Места
no-seats = Пока никто не присоединился. Покажите код или отправьте ссылку.
seat-away = Не на связи
seat-is-gone = Этого места за столом больше нет.
spectator = Зритель
their-characters = Персонажи этого игрока
played-by = { $who } (играет: { $player })
remove-seat = Убрать место
remove-seat-hint = Если убрать место, листы останутся и у игрока, и у вас.
open-play = Открытая игра
open-play-hint = Игроки могут открывать листы врагов. Скрытых участников и ваши заметки они по-прежнему не видят.
approve-each = Сначала показывать мне
approve-each-hint = Действие игрока ждёт вашего разрешения.
renew-link = Обновить ссылку
link-renewed = По старой ссылке больше не постучаться. Все места остаются.
close-table = Закрыть стол
close-table-hint = Все места исчезнут, листы останутся у игроков. Между игровыми вечерами закрывать стол не нужно.
table-is-closed = Стол закрыт. В течение суток телефонам сообщается об этом.
disconnect = Отключить
asks-to = { $who } просит: { $what }
asks-to-overrule = { $who } просит то, что запрещено правилами: { $what }
asks-same-hit = Введено без связи ({ $who }): { $what }
you-entered = Здесь тем временем: { $what }
same-hit = Тот же удар
another-hit = Другой
allow = Разрешить
decline = Отклонить
crossed = Обе стороны изменили лист: { $who }. { $values }
crossed-value = { $what }: значение игрока ({ $stands }) заменило значение ведущего ({ $other }).
let-it-stand = Оставить
take-the-other = Взять другое
asks-merge = На телефоне другая версия листа: { $who }.
merge-phone-hint = Вторая версия взята с телефона игрока.
keep-mine = Оставить мою
hide = Скрыть от игроков
hidden = Скрыт
event-revealed = Больше не скрыт
secret-notes = Заметки ведущего
secret-notes-hint = Их не видят игроки и нет в ссылках. Они есть в полной резервной копии.

## The live table: playing

mark-live = В сети
mark-offline = Офлайн
mark-waiting = Ждёт: { $count }
waiting = Ожидает
held = У ведущего
outbox = Ещё не подтверждено
the-party = Отряд
vibrate = Вибрация в мой ход
plain-http = Эта страница приходит с компьютера ведущего и без него не загрузится. Чтобы лист был у вас дома, сохраните его файлом или ссылкой.
being-merged = Ведущий объединяет ваш лист со своим. Пока показан его лист, а ваш сохранён.
leave-table = Покинуть стол
leave-hint = Лист останется у вас. Чтобы вернуться, нужно постучаться снова. Между игровыми вечерами уходить не нужно.
leave-unsent = Шагов, которых ещё нет у ведущего: { $count }. Они останутся только на вашем листе.
set-aside-sheet = За этим столом { $who } не у вас. Лист сохранён на телефоне.
bring-back = Привести за стол
bring-back-hint = Как вашего нового персонажа.
keep-apart = Хранить отдельно
keep-apart-hint = В отдельной кампании, в разделе «Ещё».
discard = Выбросить
discard-hint = Копия на этом телефоне пропадёт навсегда.
your-turn = Ваш ход
you-are-next = Вы следом
end-my-turn = Конец хода
no-fight-running = Боя сейчас нет.
you-are-hit = Удар по вам: { $harm }
blow-stopped = удар остановлен
health-unhurt = Без ран
health-hurt = Есть раны
health-badly-hurt = Тяжёлые раны
sign-stunned = Оглушение
sign-bleeding = Кровотечение
sign-disarmed = Оружие выбито
step-added = Критический удар добавляет { $added }
step-added-stopped = Крит остановлен бронёй: { $added }
taking-back = Отмена запрошена
refused-not-yours = За общим столом это может только ведущий.
notice-refused = Не выполнено: { $what }. { $why }
notice-not-taken-back = Не отменено: { $what }. { $why }
notice-differed = За столом итог удара: { $dealt }. Телефон показывал: { $shown }.
reason-turn-passed = Тот ход уже прошёл.
reason-gone = То, к чему это относится, уже убрано или решено.
reason-cannot-act = К тому времени атака стала невозможна.
reason-declined = Ведущий отклонил это.
reason-same-hit = Ведущий уже внёс этот удар.
reason-too-late = От этого зависит более поздний шаг. Попросите ведущего исправить.
reason-not-enough = Столько уже не осталось.
reason-over-limit = Это превышает одно из ограничений стола.
reason-restored = Данные ведущего вернулись к более раннему дню до того, как это дошло.
reason-impossible = В нынешнем положении правила этого не позволяют.
attack-dropped = Ход уже перешёл, поэтому эта атака не сделана.
ask-to-overrule = Попросить ведущего
not-your-sheet = Этот лист виден в открытой игре. Менять его вы не можете.
others-at-table = Остальные за столом
only-to-read = За этим столом это меняет только ведущий.
asks-to-step-in = { $who } просит вступить.
ends-turn-of = Это завершит ход: { $who }.
notice-redrawn = { $asked }: к этому противнику неприменимо. Новый бросок: { $drawn }.
notice-ordinary = { $asked }: к этому противнику неприменимо, поэтому удар был обычным.
campaign-opened-pausing = Открыта: { $name }. Ваш стол не в сети, пока вы не вернётесь.
campaign-deleted-elsewhere = Ту кампанию удалили в другой вкладке. Открыта: { $name }
own-table = Это ваш собственный стол. Если присоединиться, это окно станет окном игрока, так что оставьте другое открытым для ведущего.

## Skills and checks

tab-combat = Бой
skills = Умения
skill = Умение
name-skill = Умение
attribute = Характеристика
rating = Значение
a-defence = защита
is-defence = Это защита
no-skills = Умений пока нет. Задайте уровни ниже.
no-skill = Нет: Ловкость
untrained = Характеристики и неизученные умения
edit-skills = Задать уровни
own-skill = Своё умение
how-over = Чек: { $dice } + значение. Сложность { $difficulty }, если не задать другую.
how-under = Чек успешен, если на { $dice } выпало не больше значения.
modifier = Поправка
difficulty = Сложность
real-dice = Свои кости
roll-hint = Итог броска { $dice } или каждая кость через пробел или запятую.
type-faces = По костям
chance-is = Шанс: { $chance }
chance-was = Шанс был { $chance }.
critical-roll = Крит. бросок
fumble = Провал
fumble-hint = Что ещё случится, решает ведущий.
success-by = Успех, запас { $margin }
failure-by = Неудача, не хватило { $margin }
check-over = Кости { $dice } + значение { $rating } = { $total }, сложность { $difficulty }.
check-under = Кости { $dice }, значение { $rating }.
check-will-hurt = Из-за застрявшей стрелы этот чек стоит 1 ущерба.
record-for-armor = Итог снижает скованность
faint-title = Чек на обморок
survival-title = Чек на выживание
ask-for-check = Запросить чек
ask = Запросить
asks-for-check = Ведущий просит чек. { $who }: { $skill }.
answers = Ответы
event-asked = запрошен чек: { $skill }
event-asked-no-more = запрос закрыт
event-level = { $skill }, уровень { $level }
name-swords = Мечи
name-axes_and_maces = Топоры и булавы
name-polearms = Древковое оружие
name-brawling = Драка
name-bows = Луки
name-throwing = Метание
name-dodge = Уклонение
name-parry = Парирование
name-wearing_armor = Ношение доспехов
name-healing = Врачевание
name-athletics = Атлетика
name-stealth = Скрытность
name-riding = Верховая езда
name-tracking = Чтение следов
name-lore = Предания
name-persuasion = Убеждение

## The attack roll, and what attacks cost

attack-roll = Бросок атаки
name-attack = Атака
name-defence = Защита
attack-rating = Атака
defence-rating = Защита
caption-to-hit = Атака
caption-parry = Защита
that-hits = Попадает
that-misses = Мимо
verdict-hits = попал
verdict-with-total = { $total }: { $verdict }
verdict-misses = мимо
verdict-unsettled = решит защита
plus-against = { $bonus }, цель { $difficulty }
under-rating = не выше { $rating }
under-both = ≤ { $rating }, защ. ≤ { $defence }
enter-to-hit = Введите кости атаки или бросьте.
enter-parry = Введите кости защиты или бросьте.
choose-event = Критический бросок: выберите событие.
defenceless = 0, застигнут врасплох или небоеспособен
defence-is-elsewhere = Защита цели — на другом устройстве.
step-called = Решили игроки, а не кости
tell-to-hit = атака { $total }
tell-unless-defended = попадает, если нет защиты
range = Дальность
range-in-yards = Дальность, ярды
range-yards = { $range } ярд.
up-to-yards = До { $range } ярд.
cost-in-points = Стоимость в ПД
ammunition = Боеприпас
piercing-ammunition = Бронебойный
ammunition-hint = Названия через запятую. Если ничего не выбрано, лук стреляет любыми боеприпасами из сумки.
other-ammunition = Другие боеприпасы
shot-not-counted = Из сумки ничего не тратится.
forbidden-points = Не хватает пунктов действия.
forbidden-ammunition = Боеприпасы кончились.
attack-roll-offer = Gambeson может вести и бросок атаки, если группа захочет.
unknown-skills = В правилах нет таких умений, и они пропущены: { $skills }
best-aim-rolled = Среднее число ударов; штраф за прицел учтён в шансе попасть.

## The pack

pack = Сумка
items = Предметы
counters = Счётчики
name-item = Предмет
name-counter = Счётчик
name-silver = Серебро
name-experience = Опыт
name-luck = Удача
name-bandages = Бинты
add-item = Добавить предмет
add-counter = Добавить счётчик
plain-item = Обычный
item-note = Заметка
weight-of-one = Вес одного
weight-each = вес { $weight }
total-weight = Общий вес: { $weight }
shot-by = Стреляет: { $weapon }
maximum = Максимум
maximum-hint = Число или формула. Если пусто, предела нет.
refill-never = Никогда
refill-each-round = Каждый раунд
refill-at-rest = При отдыхе
refills = Пополнение: { $when }
spend = Убавить
gain = Прибавить
spend-or-gain = Убавить или прибавить?
split-off = Отделить
join-heap = Объединить с другой стопкой ({ $count })
all-of-it = Все: { $count }
give-to = Отдать: { $who }
pack-changes = сумка меняется
refused-in-use = «{ $what }» используется: { $by }. Сначала измените это.
refused-not-enough = { $what }: осталось только { $left }.
refused-over-maximum = { $what }: не больше { $most }.
portrait = Портрет
choose-portrait = Выбрать портрет
portrait-hint = Устройство уменьшит его до { $side } × { $side } точек. В файлах и за живым столом он есть, в ссылках — нет.
not-a-picture = Браузер не может прочесть это как картинку. Попробуйте JPEG или PNG.
link-has-no-portrait = В ссылке портрета нет. В файле он есть.
harm-on-no-part = Место неизвестно: { $harm }

## The party, loot and places

party-hint = Отряд вступает в бой одним касанием, вместе отдыхает и получает награду.
choose-party = Состав
party-joins = Ввести отряд
rest-all = Всем отдых
give-to-all = Награда
amount-each = Каждому
amount-in-all = Всего
divide-it = Поделить на всех
event-in-party = в отряде
event-out-of-party = вне отряда
loot = Добыча
loot-by-hand = Тот, кто здесь записан только по имени, сам вносит долю в свой лист.
places = Места
name-place = Место
no-place = Нигде
add-place = Добавить место
move-here = Сюда
all-at = Все здесь: { $place }
places-hint = Например, мост или ворота. Укрытие места защищает тех, кто внутри, от ударов снаружи.
place-cover-hint = Укрытие этого места, от ударов снаружи.
event-place = Место: { $place }
event-place-removed = Место убрано: { $place }

## Dice

nav-dice = Кости
dice-notation = Например, 2к6+1. 4к6kh3 оставляет три лучшие, 2к20kl1 — худшую, а 1к10! взрывается.
nothing-rolled = Нажмите на кости, чтобы бросить, или введите свои.
save-dice = Назвать
only-game-master = Только ведущему
distribution = Распределение
at-least = Не меньше
dice-facts = От { $min } до { $max }. Среднее: { $mean }.
estimated-from = Костей слишком много для точного расчёта, это оценка. Сделано бросков: { $rolls }.
error-keeps-too-many = Оставлено больше костей, чем брошено.
error-keeps-none = Нужно оставить хотя бы одну кость.
error-always-explodes = Кость с одной гранью взрывалась бы всегда.
error-ambiguous = Это можно понять двояко. Напишите { $kept } или { $added }.
error-set-apart = Сколько костей оставить, пишется сразу за ними, без пробела: { $kept }.
error-impossible-roll = Столько выпасть не может. Кости дают от { $min } до { $max }.
body-cannot-explode = Кости места попадания не могут взрываться.
flaw-critical-and-fumble = { $total } не может быть и критическим броском, и провалом.
flaw-impossible-total = На этих костях не может выпасть { $total }.

## The rules of checks, belongings and dice

on-checks = Чеки и бросок атаки
on-belongings = Имущество
check-style = Чек бросают
style-over = Выше
style-under = Ниже
roll-off = Нет
roll-passive = Пассивная защита
roll-rolled = Бросок защиты
check-dice = Кости чеков
check-numbers = Числа чеков
usual-difficulty = Обычная сложность
passive-base = Основа пассивной защиты
range-penalty = Штраф за каждую дальность
example-check = при значении { $rating } шанс успеха { $chance }
example-attack-roll = обычный человек попадает по такому же с шансом { $chance }
example-no-attack-roll = расчёт начинается со слов «попал»
text-checks =
    Значение — это уровень умения плюс характеристика в её нынешнем виде или одна характеристика. При броске «выше» кости, значение и поправка должны достичь сложности. При броске «ниже» кости не должны превысить значение с поправкой. Критический бросок всегда успешен, провал всегда неудачен.
    Бросок атаки — чек умения оружия или Ловкости со штрафами за прицел и дальность. Цель берёт лучшую изученную защиту или Ловкость. При броске «выше» сложность равна защите плюс постоянное число или плюс кости защитника. При броске «ниже» успешный бросок защиты отменяет любое попадание, кроме критического, а пассивная защита не учитывается.
ruling-checks = Всё это наше решение, как и список умений. У застигнутого врасплох, небоеспособного или потерявшего сознание защита 0, и он не бросает. Критический бросок делает попадание критическим. У каждого удара серии свой бросок и своя стоимость; атака по площади идёт без броска и оплачивается один раз. Атаковать без нужных ПД нельзя, но ведущий может разрешить. Чеки на обморок и выживание — это чеки Здоровья.
text-belongings = У предмета есть название и количество, могут быть вес и заметка. Оружие перечисляет свои боеприпасы, и каждый выстрел тратит один, попал он или нет. Счётчик — число с названием. У него может быть максимум и пополнение каждый раунд или при полном отдыхе.
ruling-belongings = Всё это наше решение. Вес ни на что не влияет. Бронебойность выстрела зависит от выбранного предмета. Стрелять без боеприпасов нельзя, но ведущий может разрешить. Если у оружия их нет в списке, счёт не ведётся.
text-dice = Выражение — суммы и произведения целых чисел и костей; кость пишется как d, k, к, д или W. 4к6kh3 оставляет три лучшие из четырёх, 2к20kl1 — худшую из двух. В 1к10! кость с высшей гранью бросают снова и прибавляют.
ruling-dice = Кость взрывается не больше 9 раз, и лишь потом выбирают, какие оставить. При внезапности берётся её высшая грань без добавочных бросков. Кости места попадания не взрываются.
each-die-hint = Каждая кость через пробел или запятую. Добавочные броски взрывных костей — в конце.
counter-value = Значение
total-against = { $total } против { $difficulty }
attack-total = всего { $total }

## The story, the first minute, and the keys

story-wounds = { $who } попадает, { $target } получает рану
story-is-wounded = { $target } получает рану
story-fells = { $who } бьёт, { $target } падает
story-falls = { $target } падает
story-bruises = { $who } попадает, { $target } получает ушиб
story-is-bruised = { $target } получает ушиб
story-strikes = { $who } бьёт, { $target } получает удар
story-is-struck = { $target } получает удар
story-withstands = { $who } бьёт, { $target } выдерживает удар
story-is-unharmed = { $target } выдерживает удар
story-attacks = { $who } атакует
story-misses = { $who } промахивается
story-misses-them = { $who } промахивается, { $target } избегает удара
story-heals = { $who } лечится
story-joining = Вступление в бой
everyone = Все
log-about = О ком
show-turns = Ходы
out-of-fight = Между боями
left-the-fight = Убраны из боя
log-none-of-theirs = Об этом персонаже здесь ничего нет. Выберите другого или всех.
heading-name = Имя и место
armor-by-part = Броня по частям
sheet-of = Открыть лист: { $who }
part-worn = износ: { $left } из { $whole }
healing-dice = Или кости для броска
key-next = Начать или следующий ход
key-sheet = Лист того, кто ходит
key-damage = Ущерб
key-enter = Дальше, затем применить
welcome = Добро пожаловать
welcome-line = Лист персонажа, который считает каждый удар.
welcome-sample = Это образец.
try-a-hit = Пробный удар
run-a-fight = Провести бой
guide-step = { $step } из { $steps }: { $title }.
guide-first = Сначала имя и характеристики. Затем доспехи, оружие, умения и сумка.
guide-armor = Возьмите из каталога или нажмите на часть тела.
guide-weapons = Возьмите из каталога или введите своё.
guide-skills = Введите уровень каждого своего умения.
guide-pack = Здесь стрелы, верёвка и серебро.
faints = Теряет сознание
name-fainted = Без сознания
pull-needs-damage = Чек не удался. Введите или бросьте ущерб от стрелы.
error-wrong-faces = Такого на этих костях быть не может. Введите сумму или значение каждой кости.
called = Не по костям
odds-not-your-foe = Это готовая цель. Противники в вашем бою могут быть другими.
skill-name-taken = Умение с таким названием уже есть.
armor-skill-hint = Скованность от доспехов вычитается из Ловкости, а это умение её снижает. Уровень тот же, что на вкладке «Умения». Если на вашем листе его нет, оставьте как есть.
figure-against = { $kind }
figure-armor-alone = Показан только доспех, без щита и укрытия.
dice-heal-nothing = Кости ничего не вылечили.
admitted-to = Вы за столом: { $table }
part-fetching = Загрузка…
part-missing = Не загрузилось
part-unfetched = Не удалось загрузить часть приложения. Проверьте соединение и повторите. Если не поможет, перезагрузите страницу.
