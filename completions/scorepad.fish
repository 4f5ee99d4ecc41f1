# Print an optspec for argparse to handle cmd's options that are independent of any subcommand.
function __fish_scorepad_global_optspecs
    string join \n db= session= format= json color= h/help V/version
end

function __fish_scorepad_needs_command
    # Figure out if the current invocation already has a command.
    set -l cmd (commandline -opc)
    set -e cmd[1]
    argparse -s (__fish_scorepad_global_optspecs) -- $cmd 2>/dev/null
    or return
    if set -q argv[1]
        # Also print the command, so this can be used to figure out what it is.
        echo $argv[1]
        return 1
    end
    return 0
end

function __fish_scorepad_using_subcommand
    set -l cmd (__fish_scorepad_needs_command)
    test -z "$cmd"
    and return 1
    contains -- $cmd[1] $argv
end

complete -c scorepad -n "__fish_scorepad_needs_command" -l db -d 'The SQLite file (or set SCOREPAD_DB)' -r -F
complete -c scorepad -n "__fish_scorepad_needs_command" -l session -d 'Act on this session, not the current one (or set SCOREPAD_SESSION)' -r
complete -c scorepad -n "__fish_scorepad_needs_command" -l format -d 'text or json; also csv, html or transcript where they make sense' -r -f -a "text\t''
json\t''
csv\t''
html\t''
transcript\t''"
complete -c scorepad -n "__fish_scorepad_needs_command" -l color -d 'auto, always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c scorepad -n "__fish_scorepad_needs_command" -l json -d 'Short for --format json'
complete -c scorepad -n "__fish_scorepad_needs_command" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_needs_command" -s V -l version -d 'Print version'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "games" -d 'List the games'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "rules" -d 'Explain a game\'s rules, rulings and house rules'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "sheet" -d 'Print a one-page blank for playing with no laptop'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "play" -d 'Keep score at a fast prompt: a new game, or the current one'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "new" -d 'Open a session'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "rematch" -d 'Play again: the same players and house rules, and the next seat starts'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "resume" -d 'Make a session the current one'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "roll" -d 'Pig: The two faces rolled. Speed Skating: The face rolled, and who gets it if it is odd. Biathlon: The faces rolled, their total, or the 5s'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "stop" -d 'Pig: Bank the turn\'s points'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "go" -d 'Shadow Tag: Start or restart play'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "tag" -d 'Shadow Tag: IT stepped on this player\'s shadow'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "foul" -d 'Shadow Tag: IT touched a player instead of a shadow'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "it" -d 'Shadow Tag: Make another player IT, with no tag counted'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "pause" -d 'Shadow Tag: Stop play and the clock'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "throw" -d 'Grid Game: The box where the beanbag landed (A1 is top left)'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "give" -d 'Speed Skating: Who gets the odd die'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "pass" -d 'Speed Skating: Roll no more in this game'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "skill" -d 'Curling: A skill shot\'s 1 to 3 faces'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "keep" -d 'Curling: The value kept from a skill shot'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "power" -d 'Curling: A power shot\'s face'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "shift" -d 'Curling: Which way a power shot moves the dice it hit'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "save" -d 'Curling: Whose die stays, when three match'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "split" -d 'Biathlon: How many dice ski, and how many shoot'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "attack" -d 'Biathlon: Who is attacked, and the faces rolled'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "discard" -d 'Biathlon: How many skiing and shooting dice are lost'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "skip" -d 'End the turn with nothing gained'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "join" -d 'Seat a newcomer, or bring back a player who left'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "leave" -d 'A player goes, keeping their score but unable to win'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "set" -d 'Set a score or a box, to catch up with the table'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "end" -d 'Finish now: the best score wins'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "abandon" -d 'Stop with no winner, and count in no statistics'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "undo" -d 'Take back the last entry or fix'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "redo" -d 'Put back what was undone'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "fix" -d 'Correct an earlier entry, and judge everything after it again'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "note" -d 'Keep a remark with the session'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "status" -d 'Show the board, the standings and who is next'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "log" -d 'List a session\'s entries and notes'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "summary" -d 'Tell the story of a session'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "report" -d 'Sum up today\'s games, or those that a filter picks'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "history" -d 'List past sessions, newest first'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "stats" -d 'Show every camper\'s games and wins, or one camper\'s record'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "players" -d 'List the campers, or change the roster'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "import" -d 'Bring in games that were written down, from a transcript'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "backup" -d 'Write a copy of the whole file'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "merge" -d 'Bring in another counselor\'s file, or a backup'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "check" -d 'Verify the file, and every stored result against a replay'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "delete" -d 'Delete a session for good'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "completions" -d 'Print a shell\'s completion script'
complete -c scorepad -n "__fish_scorepad_needs_command" -f -a "man" -d 'Print the manual page'
complete -c scorepad -n "__fish_scorepad_using_subcommand games" -l players -d 'Only those that fit this head count' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand games" -l db -d 'The SQLite file (or set SCOREPAD_DB)' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand games" -l session -d 'Act on this session, not the current one (or set SCOREPAD_SESSION)' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand games" -l format -d 'text or json; also csv, html or transcript where they make sense' -r -f -a "text\t''
json\t''
csv\t''
html\t''
transcript\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand games" -l color -d 'auto, always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand games" -l json -d 'Short for --format json'
complete -c scorepad -n "__fish_scorepad_using_subcommand games" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand rules" -s o -l output -d 'Write to this file, in the format of its extension' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand rules" -l db -d 'The SQLite file (or set SCOREPAD_DB)' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand rules" -l session -d 'Act on this session, not the current one (or set SCOREPAD_SESSION)' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand rules" -l format -d 'text or json; also csv, html or transcript where they make sense' -r -f -a "text\t''
json\t''
csv\t''
html\t''
transcript\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand rules" -l color -d 'auto, always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand rules" -l open -d 'Show it in the browser, to print or save as PDF'
complete -c scorepad -n "__fish_scorepad_using_subcommand rules" -l json -d 'Short for --format json'
complete -c scorepad -n "__fish_scorepad_using_subcommand rules" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand sheet" -l group -d 'Seat this whole group, or look the names up in it first' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand sheet" -l without -d 'Leave this child out' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand sheet" -l rule -d 'Set a house rule. `rules GAME` lists them' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand sheet" -s o -l output -d 'Write to this file, in the format of its extension' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand sheet" -l db -d 'The SQLite file (or set SCOREPAD_DB)' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand sheet" -l session -d 'Act on this session, not the current one (or set SCOREPAD_SESSION)' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand sheet" -l format -d 'text or json; also csv, html or transcript where they make sense' -r -f -a "text\t''
json\t''
csv\t''
html\t''
transcript\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand sheet" -l color -d 'auto, always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand sheet" -l anyway -d 'Play Shadow Tag or Grid Game with any number from 2 up'
complete -c scorepad -n "__fish_scorepad_using_subcommand sheet" -l open -d 'Show it in the browser, to print or save as PDF'
complete -c scorepad -n "__fish_scorepad_using_subcommand sheet" -l json -d 'Short for --format json'
complete -c scorepad -n "__fish_scorepad_using_subcommand sheet" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand play" -l group -d 'Seat this whole group, or look the names up in it first' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand play" -l without -d 'Leave this child out' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand play" -l rule -d 'Set a house rule. `rules GAME` lists them' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand play" -l first -d 'Who starts, or is IT' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand play" -l at -d 'When the game really began' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand play" -l db -d 'The SQLite file (or set SCOREPAD_DB)' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand play" -l session -d 'Act on this session, not the current one (or set SCOREPAD_SESSION)' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand play" -l format -d 'text or json; also csv, html or transcript where they make sense' -r -f -a "text\t''
json\t''
csv\t''
html\t''
transcript\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand play" -l color -d 'auto, always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand play" -l anyway -d 'Play Shadow Tag or Grid Game with any number from 2 up'
complete -c scorepad -n "__fish_scorepad_using_subcommand play" -l roll-off -d 'In Pig, everyone rolls to see who starts'
complete -c scorepad -n "__fish_scorepad_using_subcommand play" -l shuffle -d 'Seat the players at random'
complete -c scorepad -n "__fish_scorepad_using_subcommand play" -s y -l yes -d 'Add new names to the roster without asking'
complete -c scorepad -n "__fish_scorepad_using_subcommand play" -l json -d 'Short for --format json'
complete -c scorepad -n "__fish_scorepad_using_subcommand play" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand new" -l group -d 'Seat this whole group, or look the names up in it first' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand new" -l without -d 'Leave this child out' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand new" -l rule -d 'Set a house rule. `rules GAME` lists them' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand new" -l first -d 'Who starts, or is IT' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand new" -l at -d 'When the game really began' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand new" -l db -d 'The SQLite file (or set SCOREPAD_DB)' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand new" -l session -d 'Act on this session, not the current one (or set SCOREPAD_SESSION)' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand new" -l format -d 'text or json; also csv, html or transcript where they make sense' -r -f -a "text\t''
json\t''
csv\t''
html\t''
transcript\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand new" -l color -d 'auto, always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand new" -l anyway -d 'Play Shadow Tag or Grid Game with any number from 2 up'
complete -c scorepad -n "__fish_scorepad_using_subcommand new" -l roll-off -d 'In Pig, everyone rolls to see who starts'
complete -c scorepad -n "__fish_scorepad_using_subcommand new" -l shuffle -d 'Seat the players at random'
complete -c scorepad -n "__fish_scorepad_using_subcommand new" -s y -l yes -d 'Add new names to the roster without asking'
complete -c scorepad -n "__fish_scorepad_using_subcommand new" -l json -d 'Short for --format json'
complete -c scorepad -n "__fish_scorepad_using_subcommand new" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand rematch" -l db -d 'The SQLite file (or set SCOREPAD_DB)' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand rematch" -l session -d 'Act on this session, not the current one (or set SCOREPAD_SESSION)' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand rematch" -l format -d 'text or json; also csv, html or transcript where they make sense' -r -f -a "text\t''
json\t''
csv\t''
html\t''
transcript\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand rematch" -l color -d 'auto, always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand rematch" -l json -d 'Short for --format json'
complete -c scorepad -n "__fish_scorepad_using_subcommand rematch" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand resume" -l db -d 'The SQLite file (or set SCOREPAD_DB)' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand resume" -l session -d 'Act on this session, not the current one (or set SCOREPAD_SESSION)' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand resume" -l format -d 'text or json; also csv, html or transcript where they make sense' -r -f -a "text\t''
json\t''
csv\t''
html\t''
transcript\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand resume" -l color -d 'auto, always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand resume" -l json -d 'Short for --format json'
complete -c scorepad -n "__fish_scorepad_using_subcommand resume" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand roll" -l db -d 'The SQLite file (or set SCOREPAD_DB)' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand roll" -l session -d 'Act on this session, not the current one (or set SCOREPAD_SESSION)' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand roll" -l format -d 'text or json; also csv, html or transcript where they make sense' -r -f -a "text\t''
json\t''
csv\t''
html\t''
transcript\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand roll" -l color -d 'auto, always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand roll" -l at -d 'When it really happened' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand roll" -l by -d 'Refuse it unless this player is the one to act' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand roll" -l json -d 'Short for --format json'
complete -c scorepad -n "__fish_scorepad_using_subcommand roll" -l auto -d 'Mark the faces as rolled by the program, as a transcript does'
complete -c scorepad -n "__fish_scorepad_using_subcommand roll" -s y -l yes -d 'Add a new name to the roster without asking'
complete -c scorepad -n "__fish_scorepad_using_subcommand roll" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand stop" -l db -d 'The SQLite file (or set SCOREPAD_DB)' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand stop" -l session -d 'Act on this session, not the current one (or set SCOREPAD_SESSION)' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand stop" -l format -d 'text or json; also csv, html or transcript where they make sense' -r -f -a "text\t''
json\t''
csv\t''
html\t''
transcript\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand stop" -l color -d 'auto, always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand stop" -l at -d 'When it really happened' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand stop" -l by -d 'Refuse it unless this player is the one to act' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand stop" -l json -d 'Short for --format json'
complete -c scorepad -n "__fish_scorepad_using_subcommand stop" -l auto -d 'Mark the faces as rolled by the program, as a transcript does'
complete -c scorepad -n "__fish_scorepad_using_subcommand stop" -s y -l yes -d 'Add a new name to the roster without asking'
complete -c scorepad -n "__fish_scorepad_using_subcommand stop" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand go" -l db -d 'The SQLite file (or set SCOREPAD_DB)' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand go" -l session -d 'Act on this session, not the current one (or set SCOREPAD_SESSION)' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand go" -l format -d 'text or json; also csv, html or transcript where they make sense' -r -f -a "text\t''
json\t''
csv\t''
html\t''
transcript\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand go" -l color -d 'auto, always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand go" -l at -d 'When it really happened' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand go" -l by -d 'Refuse it unless this player is the one to act' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand go" -l json -d 'Short for --format json'
complete -c scorepad -n "__fish_scorepad_using_subcommand go" -l auto -d 'Mark the faces as rolled by the program, as a transcript does'
complete -c scorepad -n "__fish_scorepad_using_subcommand go" -s y -l yes -d 'Add a new name to the roster without asking'
complete -c scorepad -n "__fish_scorepad_using_subcommand go" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand tag" -l db -d 'The SQLite file (or set SCOREPAD_DB)' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand tag" -l session -d 'Act on this session, not the current one (or set SCOREPAD_SESSION)' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand tag" -l format -d 'text or json; also csv, html or transcript where they make sense' -r -f -a "text\t''
json\t''
csv\t''
html\t''
transcript\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand tag" -l color -d 'auto, always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand tag" -l at -d 'When it really happened' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand tag" -l by -d 'Refuse it unless this player is the one to act' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand tag" -l json -d 'Short for --format json'
complete -c scorepad -n "__fish_scorepad_using_subcommand tag" -l auto -d 'Mark the faces as rolled by the program, as a transcript does'
complete -c scorepad -n "__fish_scorepad_using_subcommand tag" -s y -l yes -d 'Add a new name to the roster without asking'
complete -c scorepad -n "__fish_scorepad_using_subcommand tag" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand foul" -l db -d 'The SQLite file (or set SCOREPAD_DB)' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand foul" -l session -d 'Act on this session, not the current one (or set SCOREPAD_SESSION)' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand foul" -l format -d 'text or json; also csv, html or transcript where they make sense' -r -f -a "text\t''
json\t''
csv\t''
html\t''
transcript\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand foul" -l color -d 'auto, always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand foul" -l at -d 'When it really happened' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand foul" -l by -d 'Refuse it unless this player is the one to act' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand foul" -l json -d 'Short for --format json'
complete -c scorepad -n "__fish_scorepad_using_subcommand foul" -l auto -d 'Mark the faces as rolled by the program, as a transcript does'
complete -c scorepad -n "__fish_scorepad_using_subcommand foul" -s y -l yes -d 'Add a new name to the roster without asking'
complete -c scorepad -n "__fish_scorepad_using_subcommand foul" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand it" -l db -d 'The SQLite file (or set SCOREPAD_DB)' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand it" -l session -d 'Act on this session, not the current one (or set SCOREPAD_SESSION)' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand it" -l format -d 'text or json; also csv, html or transcript where they make sense' -r -f -a "text\t''
json\t''
csv\t''
html\t''
transcript\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand it" -l color -d 'auto, always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand it" -l at -d 'When it really happened' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand it" -l by -d 'Refuse it unless this player is the one to act' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand it" -l json -d 'Short for --format json'
complete -c scorepad -n "__fish_scorepad_using_subcommand it" -l auto -d 'Mark the faces as rolled by the program, as a transcript does'
complete -c scorepad -n "__fish_scorepad_using_subcommand it" -s y -l yes -d 'Add a new name to the roster without asking'
complete -c scorepad -n "__fish_scorepad_using_subcommand it" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand pause" -l db -d 'The SQLite file (or set SCOREPAD_DB)' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand pause" -l session -d 'Act on this session, not the current one (or set SCOREPAD_SESSION)' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand pause" -l format -d 'text or json; also csv, html or transcript where they make sense' -r -f -a "text\t''
json\t''
csv\t''
html\t''
transcript\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand pause" -l color -d 'auto, always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand pause" -l at -d 'When it really happened' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand pause" -l by -d 'Refuse it unless this player is the one to act' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand pause" -l json -d 'Short for --format json'
complete -c scorepad -n "__fish_scorepad_using_subcommand pause" -l auto -d 'Mark the faces as rolled by the program, as a transcript does'
complete -c scorepad -n "__fish_scorepad_using_subcommand pause" -s y -l yes -d 'Add a new name to the roster without asking'
complete -c scorepad -n "__fish_scorepad_using_subcommand pause" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand throw" -l db -d 'The SQLite file (or set SCOREPAD_DB)' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand throw" -l session -d 'Act on this session, not the current one (or set SCOREPAD_SESSION)' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand throw" -l format -d 'text or json; also csv, html or transcript where they make sense' -r -f -a "text\t''
json\t''
csv\t''
html\t''
transcript\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand throw" -l color -d 'auto, always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand throw" -l at -d 'When it really happened' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand throw" -l by -d 'Refuse it unless this player is the one to act' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand throw" -l json -d 'Short for --format json'
complete -c scorepad -n "__fish_scorepad_using_subcommand throw" -l auto -d 'Mark the faces as rolled by the program, as a transcript does'
complete -c scorepad -n "__fish_scorepad_using_subcommand throw" -s y -l yes -d 'Add a new name to the roster without asking'
complete -c scorepad -n "__fish_scorepad_using_subcommand throw" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand give" -l db -d 'The SQLite file (or set SCOREPAD_DB)' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand give" -l session -d 'Act on this session, not the current one (or set SCOREPAD_SESSION)' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand give" -l format -d 'text or json; also csv, html or transcript where they make sense' -r -f -a "text\t''
json\t''
csv\t''
html\t''
transcript\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand give" -l color -d 'auto, always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand give" -l at -d 'When it really happened' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand give" -l by -d 'Refuse it unless this player is the one to act' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand give" -l json -d 'Short for --format json'
complete -c scorepad -n "__fish_scorepad_using_subcommand give" -l auto -d 'Mark the faces as rolled by the program, as a transcript does'
complete -c scorepad -n "__fish_scorepad_using_subcommand give" -s y -l yes -d 'Add a new name to the roster without asking'
complete -c scorepad -n "__fish_scorepad_using_subcommand give" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand pass" -l db -d 'The SQLite file (or set SCOREPAD_DB)' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand pass" -l session -d 'Act on this session, not the current one (or set SCOREPAD_SESSION)' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand pass" -l format -d 'text or json; also csv, html or transcript where they make sense' -r -f -a "text\t''
json\t''
csv\t''
html\t''
transcript\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand pass" -l color -d 'auto, always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand pass" -l at -d 'When it really happened' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand pass" -l by -d 'Refuse it unless this player is the one to act' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand pass" -l json -d 'Short for --format json'
complete -c scorepad -n "__fish_scorepad_using_subcommand pass" -l auto -d 'Mark the faces as rolled by the program, as a transcript does'
complete -c scorepad -n "__fish_scorepad_using_subcommand pass" -s y -l yes -d 'Add a new name to the roster without asking'
complete -c scorepad -n "__fish_scorepad_using_subcommand pass" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand skill" -l db -d 'The SQLite file (or set SCOREPAD_DB)' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand skill" -l session -d 'Act on this session, not the current one (or set SCOREPAD_SESSION)' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand skill" -l format -d 'text or json; also csv, html or transcript where they make sense' -r -f -a "text\t''
json\t''
csv\t''
html\t''
transcript\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand skill" -l color -d 'auto, always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand skill" -l at -d 'When it really happened' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand skill" -l by -d 'Refuse it unless this player is the one to act' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand skill" -l json -d 'Short for --format json'
complete -c scorepad -n "__fish_scorepad_using_subcommand skill" -l auto -d 'Mark the faces as rolled by the program, as a transcript does'
complete -c scorepad -n "__fish_scorepad_using_subcommand skill" -s y -l yes -d 'Add a new name to the roster without asking'
complete -c scorepad -n "__fish_scorepad_using_subcommand skill" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand keep" -l db -d 'The SQLite file (or set SCOREPAD_DB)' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand keep" -l session -d 'Act on this session, not the current one (or set SCOREPAD_SESSION)' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand keep" -l format -d 'text or json; also csv, html or transcript where they make sense' -r -f -a "text\t''
json\t''
csv\t''
html\t''
transcript\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand keep" -l color -d 'auto, always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand keep" -l at -d 'When it really happened' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand keep" -l by -d 'Refuse it unless this player is the one to act' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand keep" -l json -d 'Short for --format json'
complete -c scorepad -n "__fish_scorepad_using_subcommand keep" -l auto -d 'Mark the faces as rolled by the program, as a transcript does'
complete -c scorepad -n "__fish_scorepad_using_subcommand keep" -s y -l yes -d 'Add a new name to the roster without asking'
complete -c scorepad -n "__fish_scorepad_using_subcommand keep" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand power" -l db -d 'The SQLite file (or set SCOREPAD_DB)' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand power" -l session -d 'Act on this session, not the current one (or set SCOREPAD_SESSION)' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand power" -l format -d 'text or json; also csv, html or transcript where they make sense' -r -f -a "text\t''
json\t''
csv\t''
html\t''
transcript\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand power" -l color -d 'auto, always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand power" -l at -d 'When it really happened' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand power" -l by -d 'Refuse it unless this player is the one to act' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand power" -l json -d 'Short for --format json'
complete -c scorepad -n "__fish_scorepad_using_subcommand power" -l auto -d 'Mark the faces as rolled by the program, as a transcript does'
complete -c scorepad -n "__fish_scorepad_using_subcommand power" -s y -l yes -d 'Add a new name to the roster without asking'
complete -c scorepad -n "__fish_scorepad_using_subcommand power" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand shift" -l db -d 'The SQLite file (or set SCOREPAD_DB)' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand shift" -l session -d 'Act on this session, not the current one (or set SCOREPAD_SESSION)' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand shift" -l format -d 'text or json; also csv, html or transcript where they make sense' -r -f -a "text\t''
json\t''
csv\t''
html\t''
transcript\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand shift" -l color -d 'auto, always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand shift" -l at -d 'When it really happened' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand shift" -l by -d 'Refuse it unless this player is the one to act' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand shift" -l json -d 'Short for --format json'
complete -c scorepad -n "__fish_scorepad_using_subcommand shift" -l auto -d 'Mark the faces as rolled by the program, as a transcript does'
complete -c scorepad -n "__fish_scorepad_using_subcommand shift" -s y -l yes -d 'Add a new name to the roster without asking'
complete -c scorepad -n "__fish_scorepad_using_subcommand shift" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand save" -l db -d 'The SQLite file (or set SCOREPAD_DB)' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand save" -l session -d 'Act on this session, not the current one (or set SCOREPAD_SESSION)' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand save" -l format -d 'text or json; also csv, html or transcript where they make sense' -r -f -a "text\t''
json\t''
csv\t''
html\t''
transcript\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand save" -l color -d 'auto, always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand save" -l at -d 'When it really happened' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand save" -l by -d 'Refuse it unless this player is the one to act' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand save" -l json -d 'Short for --format json'
complete -c scorepad -n "__fish_scorepad_using_subcommand save" -l auto -d 'Mark the faces as rolled by the program, as a transcript does'
complete -c scorepad -n "__fish_scorepad_using_subcommand save" -s y -l yes -d 'Add a new name to the roster without asking'
complete -c scorepad -n "__fish_scorepad_using_subcommand save" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand split" -l db -d 'The SQLite file (or set SCOREPAD_DB)' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand split" -l session -d 'Act on this session, not the current one (or set SCOREPAD_SESSION)' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand split" -l format -d 'text or json; also csv, html or transcript where they make sense' -r -f -a "text\t''
json\t''
csv\t''
html\t''
transcript\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand split" -l color -d 'auto, always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand split" -l at -d 'When it really happened' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand split" -l by -d 'Refuse it unless this player is the one to act' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand split" -l json -d 'Short for --format json'
complete -c scorepad -n "__fish_scorepad_using_subcommand split" -l auto -d 'Mark the faces as rolled by the program, as a transcript does'
complete -c scorepad -n "__fish_scorepad_using_subcommand split" -s y -l yes -d 'Add a new name to the roster without asking'
complete -c scorepad -n "__fish_scorepad_using_subcommand split" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand attack" -l db -d 'The SQLite file (or set SCOREPAD_DB)' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand attack" -l session -d 'Act on this session, not the current one (or set SCOREPAD_SESSION)' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand attack" -l format -d 'text or json; also csv, html or transcript where they make sense' -r -f -a "text\t''
json\t''
csv\t''
html\t''
transcript\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand attack" -l color -d 'auto, always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand attack" -l at -d 'When it really happened' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand attack" -l by -d 'Refuse it unless this player is the one to act' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand attack" -l json -d 'Short for --format json'
complete -c scorepad -n "__fish_scorepad_using_subcommand attack" -l auto -d 'Mark the faces as rolled by the program, as a transcript does'
complete -c scorepad -n "__fish_scorepad_using_subcommand attack" -s y -l yes -d 'Add a new name to the roster without asking'
complete -c scorepad -n "__fish_scorepad_using_subcommand attack" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand discard" -l db -d 'The SQLite file (or set SCOREPAD_DB)' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand discard" -l session -d 'Act on this session, not the current one (or set SCOREPAD_SESSION)' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand discard" -l format -d 'text or json; also csv, html or transcript where they make sense' -r -f -a "text\t''
json\t''
csv\t''
html\t''
transcript\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand discard" -l color -d 'auto, always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand discard" -l at -d 'When it really happened' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand discard" -l by -d 'Refuse it unless this player is the one to act' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand discard" -l json -d 'Short for --format json'
complete -c scorepad -n "__fish_scorepad_using_subcommand discard" -l auto -d 'Mark the faces as rolled by the program, as a transcript does'
complete -c scorepad -n "__fish_scorepad_using_subcommand discard" -s y -l yes -d 'Add a new name to the roster without asking'
complete -c scorepad -n "__fish_scorepad_using_subcommand discard" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand skip" -l db -d 'The SQLite file (or set SCOREPAD_DB)' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand skip" -l session -d 'Act on this session, not the current one (or set SCOREPAD_SESSION)' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand skip" -l format -d 'text or json; also csv, html or transcript where they make sense' -r -f -a "text\t''
json\t''
csv\t''
html\t''
transcript\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand skip" -l color -d 'auto, always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand skip" -l at -d 'When it really happened' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand skip" -l by -d 'Refuse it unless this player is the one to act' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand skip" -l json -d 'Short for --format json'
complete -c scorepad -n "__fish_scorepad_using_subcommand skip" -l auto -d 'Mark the faces as rolled by the program, as a transcript does'
complete -c scorepad -n "__fish_scorepad_using_subcommand skip" -s y -l yes -d 'Add a new name to the roster without asking'
complete -c scorepad -n "__fish_scorepad_using_subcommand skip" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand join" -l db -d 'The SQLite file (or set SCOREPAD_DB)' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand join" -l session -d 'Act on this session, not the current one (or set SCOREPAD_SESSION)' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand join" -l format -d 'text or json; also csv, html or transcript where they make sense' -r -f -a "text\t''
json\t''
csv\t''
html\t''
transcript\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand join" -l color -d 'auto, always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand join" -l at -d 'When it really happened' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand join" -l by -d 'Refuse it unless this player is the one to act' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand join" -l json -d 'Short for --format json'
complete -c scorepad -n "__fish_scorepad_using_subcommand join" -l auto -d 'Mark the faces as rolled by the program, as a transcript does'
complete -c scorepad -n "__fish_scorepad_using_subcommand join" -s y -l yes -d 'Add a new name to the roster without asking'
complete -c scorepad -n "__fish_scorepad_using_subcommand join" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand leave" -l db -d 'The SQLite file (or set SCOREPAD_DB)' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand leave" -l session -d 'Act on this session, not the current one (or set SCOREPAD_SESSION)' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand leave" -l format -d 'text or json; also csv, html or transcript where they make sense' -r -f -a "text\t''
json\t''
csv\t''
html\t''
transcript\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand leave" -l color -d 'auto, always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand leave" -l at -d 'When it really happened' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand leave" -l by -d 'Refuse it unless this player is the one to act' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand leave" -l json -d 'Short for --format json'
complete -c scorepad -n "__fish_scorepad_using_subcommand leave" -l auto -d 'Mark the faces as rolled by the program, as a transcript does'
complete -c scorepad -n "__fish_scorepad_using_subcommand leave" -s y -l yes -d 'Add a new name to the roster without asking'
complete -c scorepad -n "__fish_scorepad_using_subcommand leave" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand set" -l db -d 'The SQLite file (or set SCOREPAD_DB)' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand set" -l session -d 'Act on this session, not the current one (or set SCOREPAD_SESSION)' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand set" -l format -d 'text or json; also csv, html or transcript where they make sense' -r -f -a "text\t''
json\t''
csv\t''
html\t''
transcript\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand set" -l color -d 'auto, always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand set" -l at -d 'When it really happened' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand set" -l by -d 'Refuse it unless this player is the one to act' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand set" -l json -d 'Short for --format json'
complete -c scorepad -n "__fish_scorepad_using_subcommand set" -l auto -d 'Mark the faces as rolled by the program, as a transcript does'
complete -c scorepad -n "__fish_scorepad_using_subcommand set" -s y -l yes -d 'Add a new name to the roster without asking'
complete -c scorepad -n "__fish_scorepad_using_subcommand set" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand end" -l db -d 'The SQLite file (or set SCOREPAD_DB)' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand end" -l session -d 'Act on this session, not the current one (or set SCOREPAD_SESSION)' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand end" -l format -d 'text or json; also csv, html or transcript where they make sense' -r -f -a "text\t''
json\t''
csv\t''
html\t''
transcript\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand end" -l color -d 'auto, always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand end" -l at -d 'When it really happened' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand end" -l by -d 'Refuse it unless this player is the one to act' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand end" -l json -d 'Short for --format json'
complete -c scorepad -n "__fish_scorepad_using_subcommand end" -l auto -d 'Mark the faces as rolled by the program, as a transcript does'
complete -c scorepad -n "__fish_scorepad_using_subcommand end" -s y -l yes -d 'Add a new name to the roster without asking'
complete -c scorepad -n "__fish_scorepad_using_subcommand end" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand abandon" -l db -d 'The SQLite file (or set SCOREPAD_DB)' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand abandon" -l session -d 'Act on this session, not the current one (or set SCOREPAD_SESSION)' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand abandon" -l format -d 'text or json; also csv, html or transcript where they make sense' -r -f -a "text\t''
json\t''
csv\t''
html\t''
transcript\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand abandon" -l color -d 'auto, always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand abandon" -l at -d 'When it really happened' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand abandon" -l by -d 'Refuse it unless this player is the one to act' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand abandon" -l json -d 'Short for --format json'
complete -c scorepad -n "__fish_scorepad_using_subcommand abandon" -l auto -d 'Mark the faces as rolled by the program, as a transcript does'
complete -c scorepad -n "__fish_scorepad_using_subcommand abandon" -s y -l yes -d 'Add a new name to the roster without asking'
complete -c scorepad -n "__fish_scorepad_using_subcommand abandon" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand undo" -l db -d 'The SQLite file (or set SCOREPAD_DB)' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand undo" -l session -d 'Act on this session, not the current one (or set SCOREPAD_SESSION)' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand undo" -l format -d 'text or json; also csv, html or transcript where they make sense' -r -f -a "text\t''
json\t''
csv\t''
html\t''
transcript\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand undo" -l color -d 'auto, always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand undo" -l json -d 'Short for --format json'
complete -c scorepad -n "__fish_scorepad_using_subcommand undo" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand redo" -l db -d 'The SQLite file (or set SCOREPAD_DB)' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand redo" -l session -d 'Act on this session, not the current one (or set SCOREPAD_SESSION)' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand redo" -l format -d 'text or json; also csv, html or transcript where they make sense' -r -f -a "text\t''
json\t''
csv\t''
html\t''
transcript\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand redo" -l color -d 'auto, always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand redo" -l json -d 'Short for --format json'
complete -c scorepad -n "__fish_scorepad_using_subcommand redo" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand fix" -l at -d 'When it really happened' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand fix" -l by -d 'Refuse it unless this player is the one to act' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand fix" -l db -d 'The SQLite file (or set SCOREPAD_DB)' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand fix" -l session -d 'Act on this session, not the current one (or set SCOREPAD_SESSION)' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand fix" -l format -d 'text or json; also csv, html or transcript where they make sense' -r -f -a "text\t''
json\t''
csv\t''
html\t''
transcript\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand fix" -l color -d 'auto, always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand fix" -l insert -d 'Put the entry in before that one'
complete -c scorepad -n "__fish_scorepad_using_subcommand fix" -l delete -d 'Remove that entry'
complete -c scorepad -n "__fish_scorepad_using_subcommand fix" -l reassign -d 'Let later entries fall to other players'
complete -c scorepad -n "__fish_scorepad_using_subcommand fix" -l rewind -d 'Take back everything from the first later entry that no longer fits'
complete -c scorepad -n "__fish_scorepad_using_subcommand fix" -l auto -d 'Mark the faces as rolled by the program, as a transcript does'
complete -c scorepad -n "__fish_scorepad_using_subcommand fix" -s y -l yes -d 'Add a new name to the roster without asking'
complete -c scorepad -n "__fish_scorepad_using_subcommand fix" -l json -d 'Short for --format json'
complete -c scorepad -n "__fish_scorepad_using_subcommand fix" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand note" -l delete -d 'Delete the note with this number instead' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand note" -l db -d 'The SQLite file (or set SCOREPAD_DB)' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand note" -l session -d 'Act on this session, not the current one (or set SCOREPAD_SESSION)' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand note" -l format -d 'text or json; also csv, html or transcript where they make sense' -r -f -a "text\t''
json\t''
csv\t''
html\t''
transcript\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand note" -l color -d 'auto, always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand note" -l json -d 'Short for --format json'
complete -c scorepad -n "__fish_scorepad_using_subcommand note" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand status" -l db -d 'The SQLite file (or set SCOREPAD_DB)' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand status" -l session -d 'Act on this session, not the current one (or set SCOREPAD_SESSION)' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand status" -l format -d 'text or json; also csv, html or transcript where they make sense' -r -f -a "text\t''
json\t''
csv\t''
html\t''
transcript\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand status" -l color -d 'auto, always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand status" -l json -d 'Short for --format json'
complete -c scorepad -n "__fish_scorepad_using_subcommand status" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand log" -s o -l output -d 'Write to this file, in the format of its extension' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand log" -l db -d 'The SQLite file (or set SCOREPAD_DB)' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand log" -l session -d 'Act on this session, not the current one (or set SCOREPAD_SESSION)' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand log" -l format -d 'text or json; also csv, html or transcript where they make sense' -r -f -a "text\t''
json\t''
csv\t''
html\t''
transcript\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand log" -l color -d 'auto, always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand log" -l undone -d 'Also show what was undone or replaced'
complete -c scorepad -n "__fish_scorepad_using_subcommand log" -l open -d 'Show it in the browser, to print or save as PDF'
complete -c scorepad -n "__fish_scorepad_using_subcommand log" -l json -d 'Short for --format json'
complete -c scorepad -n "__fish_scorepad_using_subcommand log" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand summary" -s o -l output -d 'Write to this file, in the format of its extension' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand summary" -l db -d 'The SQLite file (or set SCOREPAD_DB)' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand summary" -l session -d 'Act on this session, not the current one (or set SCOREPAD_SESSION)' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand summary" -l format -d 'text or json; also csv, html or transcript where they make sense' -r -f -a "text\t''
json\t''
csv\t''
html\t''
transcript\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand summary" -l color -d 'auto, always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand summary" -l open -d 'Show it in the browser, to print or save as PDF'
complete -c scorepad -n "__fish_scorepad_using_subcommand summary" -l json -d 'Short for --format json'
complete -c scorepad -n "__fish_scorepad_using_subcommand summary" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand report" -s o -l output -d 'Write to this file, in the format of its extension' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand report" -l game -d 'Only this game' -r -f -a "pig\t''
shadow-tag\t''
grid\t''
speed-skating\t''
curling\t''
biathlon\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand report" -l player -d 'Only this camper, and the sessions that they played' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand report" -l group -d 'Only the campers now in this group, and the sessions that any of them played' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand report" -l on -d 'Only this day: 2026-07-06, today, yesterday, monday or "July 6"' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand report" -l since -d 'This day and later' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand report" -l until -d 'This day and earlier' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand report" -l db -d 'The SQLite file (or set SCOREPAD_DB)' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand report" -l session -d 'Act on this session, not the current one (or set SCOREPAD_SESSION)' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand report" -l format -d 'text or json; also csv, html or transcript where they make sense' -r -f -a "text\t''
json\t''
csv\t''
html\t''
transcript\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand report" -l color -d 'auto, always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand report" -l per-camper -d 'One page for each child to take home'
complete -c scorepad -n "__fish_scorepad_using_subcommand report" -l all -d 'Every day, not only today'
complete -c scorepad -n "__fish_scorepad_using_subcommand report" -l open -d 'Show it in the browser, to print or save as PDF'
complete -c scorepad -n "__fish_scorepad_using_subcommand report" -l json -d 'Short for --format json'
complete -c scorepad -n "__fish_scorepad_using_subcommand report" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand history" -l status -d 'Only sessions in this state' -r -f -a "open\t''
finished\t''
abandoned\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand history" -l limit -d 'Show this many. Text shows 20 by default' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand history" -s o -l output -d 'Write to this file, in the format of its extension' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand history" -l game -d 'Only this game' -r -f -a "pig\t''
shadow-tag\t''
grid\t''
speed-skating\t''
curling\t''
biathlon\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand history" -l player -d 'Only this camper, and the sessions that they played' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand history" -l group -d 'Only the campers now in this group, and the sessions that any of them played' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand history" -l on -d 'Only this day: 2026-07-06, today, yesterday, monday or "July 6"' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand history" -l since -d 'This day and later' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand history" -l until -d 'This day and earlier' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand history" -l db -d 'The SQLite file (or set SCOREPAD_DB)' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand history" -l session -d 'Act on this session, not the current one (or set SCOREPAD_SESSION)' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand history" -l format -d 'text or json; also csv, html or transcript where they make sense' -r -f -a "text\t''
json\t''
csv\t''
html\t''
transcript\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand history" -l color -d 'auto, always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand history" -l all -d 'Show every one'
complete -c scorepad -n "__fish_scorepad_using_subcommand history" -l open -d 'Show it in the browser, to print or save as PDF'
complete -c scorepad -n "__fish_scorepad_using_subcommand history" -l json -d 'Short for --format json'
complete -c scorepad -n "__fish_scorepad_using_subcommand history" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand stats" -s o -l output -d 'Write to this file, in the format of its extension' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand stats" -l game -d 'Only this game' -r -f -a "pig\t''
shadow-tag\t''
grid\t''
speed-skating\t''
curling\t''
biathlon\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand stats" -l player -d 'Only this camper, and the sessions that they played' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand stats" -l group -d 'Only the campers now in this group, and the sessions that any of them played' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand stats" -l on -d 'Only this day: 2026-07-06, today, yesterday, monday or "July 6"' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand stats" -l since -d 'This day and later' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand stats" -l until -d 'This day and earlier' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand stats" -l db -d 'The SQLite file (or set SCOREPAD_DB)' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand stats" -l session -d 'Act on this session, not the current one (or set SCOREPAD_SESSION)' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand stats" -l format -d 'text or json; also csv, html or transcript where they make sense' -r -f -a "text\t''
json\t''
csv\t''
html\t''
transcript\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand stats" -l color -d 'auto, always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand stats" -l open -d 'Show it in the browser, to print or save as PDF'
complete -c scorepad -n "__fish_scorepad_using_subcommand stats" -l json -d 'Short for --format json'
complete -c scorepad -n "__fish_scorepad_using_subcommand stats" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand players; and not __fish_seen_subcommand_from add move import rename merge remove" -l group -d 'Only this group' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand players; and not __fish_seen_subcommand_from add move import rename merge remove" -s o -l output -d 'Write to this file, in the format of its extension' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand players; and not __fish_seen_subcommand_from add move import rename merge remove" -l db -d 'The SQLite file (or set SCOREPAD_DB)' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand players; and not __fish_seen_subcommand_from add move import rename merge remove" -l session -d 'Act on this session, not the current one (or set SCOREPAD_SESSION)' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand players; and not __fish_seen_subcommand_from add move import rename merge remove" -l format -d 'text or json; also csv, html or transcript where they make sense' -r -f -a "text\t''
json\t''
csv\t''
html\t''
transcript\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand players; and not __fish_seen_subcommand_from add move import rename merge remove" -l color -d 'auto, always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand players; and not __fish_seen_subcommand_from add move import rename merge remove" -l open -d 'Show it in the browser, to print or save as PDF'
complete -c scorepad -n "__fish_scorepad_using_subcommand players; and not __fish_seen_subcommand_from add move import rename merge remove" -l json -d 'Short for --format json'
complete -c scorepad -n "__fish_scorepad_using_subcommand players; and not __fish_seen_subcommand_from add move import rename merge remove" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand players; and not __fish_seen_subcommand_from add move import rename merge remove" -f -a "add" -d 'Add campers'
complete -c scorepad -n "__fish_scorepad_using_subcommand players; and not __fish_seen_subcommand_from add move import rename merge remove" -f -a "move" -d 'Put campers in another group'
complete -c scorepad -n "__fish_scorepad_using_subcommand players; and not __fish_seen_subcommand_from add move import rename merge remove" -f -a "import" -d 'Read names and groups from the office\'s list: text, CSV, TSV or xlsx'
complete -c scorepad -n "__fish_scorepad_using_subcommand players; and not __fish_seen_subcommand_from add move import rename merge remove" -f -a "rename" -d 'Change a name, in every game'
complete -c scorepad -n "__fish_scorepad_using_subcommand players; and not __fish_seen_subcommand_from add move import rename merge remove" -f -a "merge" -d 'Make two names one child'
complete -c scorepad -n "__fish_scorepad_using_subcommand players; and not __fish_seen_subcommand_from add move import rename merge remove" -f -a "remove" -d 'Take a name out of the file for good'
complete -c scorepad -n "__fish_scorepad_using_subcommand players; and __fish_seen_subcommand_from add" -l group -d 'Their group, or cabin' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand players; and __fish_seen_subcommand_from add" -l db -d 'The SQLite file (or set SCOREPAD_DB)' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand players; and __fish_seen_subcommand_from add" -l session -d 'Act on this session, not the current one (or set SCOREPAD_SESSION)' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand players; and __fish_seen_subcommand_from add" -l format -d 'text or json; also csv, html or transcript where they make sense' -r -f -a "text\t''
json\t''
csv\t''
html\t''
transcript\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand players; and __fish_seen_subcommand_from add" -l color -d 'auto, always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand players; and __fish_seen_subcommand_from add" -l json -d 'Short for --format json'
complete -c scorepad -n "__fish_scorepad_using_subcommand players; and __fish_seen_subcommand_from add" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand players; and __fish_seen_subcommand_from move" -l group -d 'Their new group' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand players; and __fish_seen_subcommand_from move" -l db -d 'The SQLite file (or set SCOREPAD_DB)' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand players; and __fish_seen_subcommand_from move" -l session -d 'Act on this session, not the current one (or set SCOREPAD_SESSION)' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand players; and __fish_seen_subcommand_from move" -l format -d 'text or json; also csv, html or transcript where they make sense' -r -f -a "text\t''
json\t''
csv\t''
html\t''
transcript\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand players; and __fish_seen_subcommand_from move" -l color -d 'auto, always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand players; and __fish_seen_subcommand_from move" -l json -d 'Short for --format json'
complete -c scorepad -n "__fish_scorepad_using_subcommand players; and __fish_seen_subcommand_from move" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand players; and __fish_seen_subcommand_from import" -l group -d 'Put everyone in this group' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand players; and __fish_seen_subcommand_from import" -l name-column -d 'The names\' column, by heading or number. Twice for first and last names' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand players; and __fish_seen_subcommand_from import" -l group-column -d 'The groups\' column, by heading or number' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand players; and __fish_seen_subcommand_from import" -l sheet -d 'The workbook\'s sheet' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand players; and __fish_seen_subcommand_from import" -l encoding -d 'The file\'s encoding, if it cannot be told' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand players; and __fish_seen_subcommand_from import" -l db -d 'The SQLite file (or set SCOREPAD_DB)' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand players; and __fish_seen_subcommand_from import" -l session -d 'Act on this session, not the current one (or set SCOREPAD_SESSION)' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand players; and __fish_seen_subcommand_from import" -l format -d 'text or json; also csv, html or transcript where they make sense' -r -f -a "text\t''
json\t''
csv\t''
html\t''
transcript\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand players; and __fish_seen_subcommand_from import" -l color -d 'auto, always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand players; and __fish_seen_subcommand_from import" -l json -d 'Short for --format json'
complete -c scorepad -n "__fish_scorepad_using_subcommand players; and __fish_seen_subcommand_from import" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand players; and __fish_seen_subcommand_from rename" -l db -d 'The SQLite file (or set SCOREPAD_DB)' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand players; and __fish_seen_subcommand_from rename" -l session -d 'Act on this session, not the current one (or set SCOREPAD_SESSION)' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand players; and __fish_seen_subcommand_from rename" -l format -d 'text or json; also csv, html or transcript where they make sense' -r -f -a "text\t''
json\t''
csv\t''
html\t''
transcript\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand players; and __fish_seen_subcommand_from rename" -l color -d 'auto, always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand players; and __fish_seen_subcommand_from rename" -l json -d 'Short for --format json'
complete -c scorepad -n "__fish_scorepad_using_subcommand players; and __fish_seen_subcommand_from rename" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand players; and __fish_seen_subcommand_from merge" -l db -d 'The SQLite file (or set SCOREPAD_DB)' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand players; and __fish_seen_subcommand_from merge" -l session -d 'Act on this session, not the current one (or set SCOREPAD_SESSION)' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand players; and __fish_seen_subcommand_from merge" -l format -d 'text or json; also csv, html or transcript where they make sense' -r -f -a "text\t''
json\t''
csv\t''
html\t''
transcript\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand players; and __fish_seen_subcommand_from merge" -l color -d 'auto, always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand players; and __fish_seen_subcommand_from merge" -s y -l yes -d 'Do it without asking'
complete -c scorepad -n "__fish_scorepad_using_subcommand players; and __fish_seen_subcommand_from merge" -l json -d 'Short for --format json'
complete -c scorepad -n "__fish_scorepad_using_subcommand players; and __fish_seen_subcommand_from merge" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand players; and __fish_seen_subcommand_from remove" -l db -d 'The SQLite file (or set SCOREPAD_DB)' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand players; and __fish_seen_subcommand_from remove" -l session -d 'Act on this session, not the current one (or set SCOREPAD_SESSION)' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand players; and __fish_seen_subcommand_from remove" -l format -d 'text or json; also csv, html or transcript where they make sense' -r -f -a "text\t''
json\t''
csv\t''
html\t''
transcript\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand players; and __fish_seen_subcommand_from remove" -l color -d 'auto, always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand players; and __fish_seen_subcommand_from remove" -s y -l yes -d 'Do it without asking'
complete -c scorepad -n "__fish_scorepad_using_subcommand players; and __fish_seen_subcommand_from remove" -l json -d 'Short for --format json'
complete -c scorepad -n "__fish_scorepad_using_subcommand players; and __fish_seen_subcommand_from remove" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand import" -l encoding -d 'The file\'s encoding, if it cannot be told' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand import" -l db -d 'The SQLite file (or set SCOREPAD_DB)' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand import" -l session -d 'Act on this session, not the current one (or set SCOREPAD_SESSION)' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand import" -l format -d 'text or json; also csv, html or transcript where they make sense' -r -f -a "text\t''
json\t''
csv\t''
html\t''
transcript\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand import" -l color -d 'auto, always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand import" -l again -d 'Also bring in games that were imported before'
complete -c scorepad -n "__fish_scorepad_using_subcommand import" -l json -d 'Short for --format json'
complete -c scorepad -n "__fish_scorepad_using_subcommand import" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand backup" -l db -d 'The SQLite file (or set SCOREPAD_DB)' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand backup" -l session -d 'Act on this session, not the current one (or set SCOREPAD_SESSION)' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand backup" -l format -d 'text or json; also csv, html or transcript where they make sense' -r -f -a "text\t''
json\t''
csv\t''
html\t''
transcript\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand backup" -l color -d 'auto, always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand backup" -s y -l yes -d 'Overwrite an existing file without asking'
complete -c scorepad -n "__fish_scorepad_using_subcommand backup" -l json -d 'Short for --format json'
complete -c scorepad -n "__fish_scorepad_using_subcommand backup" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand merge" -l db -d 'The SQLite file (or set SCOREPAD_DB)' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand merge" -l session -d 'Act on this session, not the current one (or set SCOREPAD_SESSION)' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand merge" -l format -d 'text or json; also csv, html or transcript where they make sense' -r -f -a "text\t''
json\t''
csv\t''
html\t''
transcript\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand merge" -l color -d 'auto, always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand merge" -l json -d 'Short for --format json'
complete -c scorepad -n "__fish_scorepad_using_subcommand merge" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand check" -l db -d 'The SQLite file (or set SCOREPAD_DB)' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand check" -l session -d 'Act on this session, not the current one (or set SCOREPAD_SESSION)' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand check" -l format -d 'text or json; also csv, html or transcript where they make sense' -r -f -a "text\t''
json\t''
csv\t''
html\t''
transcript\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand check" -l color -d 'auto, always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand check" -l repair -d 'Work out again any result that differs'
complete -c scorepad -n "__fish_scorepad_using_subcommand check" -l json -d 'Short for --format json'
complete -c scorepad -n "__fish_scorepad_using_subcommand check" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand delete" -l db -d 'The SQLite file (or set SCOREPAD_DB)' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand delete" -l session -d 'Act on this session, not the current one (or set SCOREPAD_SESSION)' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand delete" -l format -d 'text or json; also csv, html or transcript where they make sense' -r -f -a "text\t''
json\t''
csv\t''
html\t''
transcript\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand delete" -l color -d 'auto, always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand delete" -s y -l yes -d 'Do it without asking'
complete -c scorepad -n "__fish_scorepad_using_subcommand delete" -l json -d 'Short for --format json'
complete -c scorepad -n "__fish_scorepad_using_subcommand delete" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand completions" -l db -d 'The SQLite file (or set SCOREPAD_DB)' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand completions" -l session -d 'Act on this session, not the current one (or set SCOREPAD_SESSION)' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand completions" -l format -d 'text or json; also csv, html or transcript where they make sense' -r -f -a "text\t''
json\t''
csv\t''
html\t''
transcript\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand completions" -l color -d 'auto, always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand completions" -l json -d 'Short for --format json'
complete -c scorepad -n "__fish_scorepad_using_subcommand completions" -s h -l help -d 'Print help'
complete -c scorepad -n "__fish_scorepad_using_subcommand man" -l db -d 'The SQLite file (or set SCOREPAD_DB)' -r -F
complete -c scorepad -n "__fish_scorepad_using_subcommand man" -l session -d 'Act on this session, not the current one (or set SCOREPAD_SESSION)' -r
complete -c scorepad -n "__fish_scorepad_using_subcommand man" -l format -d 'text or json; also csv, html or transcript where they make sense' -r -f -a "text\t''
json\t''
csv\t''
html\t''
transcript\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand man" -l color -d 'auto, always or never' -r -f -a "auto\t''
always\t''
never\t''"
complete -c scorepad -n "__fish_scorepad_using_subcommand man" -l json -d 'Short for --format json'
complete -c scorepad -n "__fish_scorepad_using_subcommand man" -s h -l help -d 'Print help'
