# Buttons, menus and forms.

button-orders = Orders
button-ready = Ready
button-cancel = Withdraw
button-plot = Type a course
button-other = Something else
button-recap = Recap
button-desk = GM's desk
button-join = Join a ship
button-add-ship = Add a ship
button-help = Help
button-map = Chart
button-resolve = Resolve now
button-run = Run up to { $rounds } rounds
button-gm-orders = Give orders
button-pause = Pause
button-resume = Resume
button-undo = Undo
button-start-battle = Start a battle
button-end-battle = End the battle
button-encounter = Roll an encounter
button-earlier = Earlier
button-latest = Latest
button-log = Full log
button-reveal = Reveal
button-delete = Erase it for good

menu-helm = Helm…
menu-action = Crew action…
menu-fallback = If that cannot be done…
menu-ship = Ship…
menu-berth = Your place…
menu-ruling = Other rulings…
menu-help = More help…
menu-add-ship = A ship for the { $side }…

form-course = Your course
form-other = What do you do?
form-ship-name = Her name
