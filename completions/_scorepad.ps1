
using namespace System.Management.Automation
using namespace System.Management.Automation.Language

Register-ArgumentCompleter -Native -CommandName 'scorepad' -ScriptBlock {
    param($wordToComplete, $commandAst, $cursorPosition)

    $commandElements = $commandAst.CommandElements
    $command = @(
        'scorepad'
        for ($i = 1; $i -lt $commandElements.Count; $i++) {
            $element = $commandElements[$i]
            if ($element -isnot [StringConstantExpressionAst] -or
                $element.StringConstantType -ne [StringConstantType]::BareWord -or
                $element.Value.StartsWith('-') -or
                $element.Value -eq $wordToComplete) {
                break
        }
        $element.Value
    }) -join ';'

    $completions = @(switch ($command) {
        'scorepad' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The SQLite file (or set SCOREPAD_DB)')
            [CompletionResult]::new('--session', '--session', [CompletionResultType]::ParameterName, 'Act on this session, not the current one (or set SCOREPAD_SESSION)')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'text or json; also csv, html or transcript where they make sense')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'auto, always or never')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Short for --format json')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('-V', '-V ', [CompletionResultType]::ParameterName, 'Print version')
            [CompletionResult]::new('--version', '--version', [CompletionResultType]::ParameterName, 'Print version')
            [CompletionResult]::new('games', 'games', [CompletionResultType]::ParameterValue, 'List the games')
            [CompletionResult]::new('rules', 'rules', [CompletionResultType]::ParameterValue, 'Explain a game''s rules, rulings and house rules')
            [CompletionResult]::new('sheet', 'sheet', [CompletionResultType]::ParameterValue, 'Print a one-page blank for playing with no laptop')
            [CompletionResult]::new('play', 'play', [CompletionResultType]::ParameterValue, 'Keep score at a fast prompt: a new game, or the current one')
            [CompletionResult]::new('new', 'new', [CompletionResultType]::ParameterValue, 'Open a session')
            [CompletionResult]::new('rematch', 'rematch', [CompletionResultType]::ParameterValue, 'Play again: the same players and house rules, and the next seat starts')
            [CompletionResult]::new('resume', 'resume', [CompletionResultType]::ParameterValue, 'Make a session the current one')
            [CompletionResult]::new('roll', 'roll', [CompletionResultType]::ParameterValue, 'Pig: The two faces rolled. Speed Skating: The face rolled, and who gets it if it is odd. Biathlon: The faces rolled, their total, or the 5s')
            [CompletionResult]::new('stop', 'stop', [CompletionResultType]::ParameterValue, 'Pig: Bank the turn''s points')
            [CompletionResult]::new('go', 'go', [CompletionResultType]::ParameterValue, 'Shadow Tag: Start or restart play')
            [CompletionResult]::new('tag', 'tag', [CompletionResultType]::ParameterValue, 'Shadow Tag: IT stepped on this player''s shadow')
            [CompletionResult]::new('foul', 'foul', [CompletionResultType]::ParameterValue, 'Shadow Tag: IT touched a player instead of a shadow')
            [CompletionResult]::new('it', 'it', [CompletionResultType]::ParameterValue, 'Shadow Tag: Make another player IT, with no tag counted')
            [CompletionResult]::new('pause', 'pause', [CompletionResultType]::ParameterValue, 'Shadow Tag: Stop play and the clock')
            [CompletionResult]::new('throw', 'throw', [CompletionResultType]::ParameterValue, 'Grid Game: The box where the beanbag landed (A1 is top left)')
            [CompletionResult]::new('give', 'give', [CompletionResultType]::ParameterValue, 'Speed Skating: Who gets the odd die')
            [CompletionResult]::new('pass', 'pass', [CompletionResultType]::ParameterValue, 'Speed Skating: Roll no more in this game')
            [CompletionResult]::new('skill', 'skill', [CompletionResultType]::ParameterValue, 'Curling: A skill shot''s 1 to 3 faces')
            [CompletionResult]::new('keep', 'keep', [CompletionResultType]::ParameterValue, 'Curling: The value kept from a skill shot')
            [CompletionResult]::new('power', 'power', [CompletionResultType]::ParameterValue, 'Curling: A power shot''s face')
            [CompletionResult]::new('shift', 'shift', [CompletionResultType]::ParameterValue, 'Curling: Which way a power shot moves the dice it hit')
            [CompletionResult]::new('save', 'save', [CompletionResultType]::ParameterValue, 'Curling: Whose die stays, when three match')
            [CompletionResult]::new('split', 'split', [CompletionResultType]::ParameterValue, 'Biathlon: How many dice ski, and how many shoot')
            [CompletionResult]::new('attack', 'attack', [CompletionResultType]::ParameterValue, 'Biathlon: Who is attacked, and the faces rolled')
            [CompletionResult]::new('discard', 'discard', [CompletionResultType]::ParameterValue, 'Biathlon: How many skiing and shooting dice are lost')
            [CompletionResult]::new('skip', 'skip', [CompletionResultType]::ParameterValue, 'End the turn with nothing gained')
            [CompletionResult]::new('join', 'join', [CompletionResultType]::ParameterValue, 'Seat a newcomer, or bring back a player who left')
            [CompletionResult]::new('leave', 'leave', [CompletionResultType]::ParameterValue, 'A player goes, keeping their score but unable to win')
            [CompletionResult]::new('set', 'set', [CompletionResultType]::ParameterValue, 'Set a score or a box, to catch up with the table')
            [CompletionResult]::new('end', 'end', [CompletionResultType]::ParameterValue, 'Finish now: the best score wins')
            [CompletionResult]::new('abandon', 'abandon', [CompletionResultType]::ParameterValue, 'Stop with no winner, and count in no statistics')
            [CompletionResult]::new('undo', 'undo', [CompletionResultType]::ParameterValue, 'Take back the last entry or fix')
            [CompletionResult]::new('redo', 'redo', [CompletionResultType]::ParameterValue, 'Put back what was undone')
            [CompletionResult]::new('fix', 'fix', [CompletionResultType]::ParameterValue, 'Correct an earlier entry, and judge everything after it again')
            [CompletionResult]::new('note', 'note', [CompletionResultType]::ParameterValue, 'Keep a remark with the session')
            [CompletionResult]::new('status', 'status', [CompletionResultType]::ParameterValue, 'Show the board, the standings and who is next')
            [CompletionResult]::new('log', 'log', [CompletionResultType]::ParameterValue, 'List a session''s entries and notes')
            [CompletionResult]::new('summary', 'summary', [CompletionResultType]::ParameterValue, 'Tell the story of a session')
            [CompletionResult]::new('report', 'report', [CompletionResultType]::ParameterValue, 'Sum up today''s games, or those that a filter picks')
            [CompletionResult]::new('history', 'history', [CompletionResultType]::ParameterValue, 'List past sessions, newest first')
            [CompletionResult]::new('stats', 'stats', [CompletionResultType]::ParameterValue, 'Show every camper''s games and wins, or one camper''s record')
            [CompletionResult]::new('players', 'players', [CompletionResultType]::ParameterValue, 'List the campers, or change the roster')
            [CompletionResult]::new('import', 'import', [CompletionResultType]::ParameterValue, 'Bring in games that were written down, from a transcript')
            [CompletionResult]::new('backup', 'backup', [CompletionResultType]::ParameterValue, 'Write a copy of the whole file')
            [CompletionResult]::new('merge', 'merge', [CompletionResultType]::ParameterValue, 'Bring in another counselor''s file, or a backup')
            [CompletionResult]::new('check', 'check', [CompletionResultType]::ParameterValue, 'Verify the file, and every stored result against a replay')
            [CompletionResult]::new('delete', 'delete', [CompletionResultType]::ParameterValue, 'Delete a session for good')
            [CompletionResult]::new('completions', 'completions', [CompletionResultType]::ParameterValue, 'Print a shell''s completion script')
            [CompletionResult]::new('man', 'man', [CompletionResultType]::ParameterValue, 'Print the manual page')
            break
        }
        'scorepad;games' {
            [CompletionResult]::new('--players', '--players', [CompletionResultType]::ParameterName, 'Only those that fit this head count')
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The SQLite file (or set SCOREPAD_DB)')
            [CompletionResult]::new('--session', '--session', [CompletionResultType]::ParameterName, 'Act on this session, not the current one (or set SCOREPAD_SESSION)')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'text or json; also csv, html or transcript where they make sense')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'auto, always or never')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Short for --format json')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;rules' {
            [CompletionResult]::new('-o', '-o', [CompletionResultType]::ParameterName, 'Write to this file, in the format of its extension')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write to this file, in the format of its extension')
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The SQLite file (or set SCOREPAD_DB)')
            [CompletionResult]::new('--session', '--session', [CompletionResultType]::ParameterName, 'Act on this session, not the current one (or set SCOREPAD_SESSION)')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'text or json; also csv, html or transcript where they make sense')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'auto, always or never')
            [CompletionResult]::new('--open', '--open', [CompletionResultType]::ParameterName, 'Show it in the browser, to print or save as PDF')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Short for --format json')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;sheet' {
            [CompletionResult]::new('--group', '--group', [CompletionResultType]::ParameterName, 'Seat this whole group, or look the names up in it first')
            [CompletionResult]::new('--without', '--without', [CompletionResultType]::ParameterName, 'Leave this child out')
            [CompletionResult]::new('--rule', '--rule', [CompletionResultType]::ParameterName, 'Set a house rule. `rules GAME` lists them')
            [CompletionResult]::new('-o', '-o', [CompletionResultType]::ParameterName, 'Write to this file, in the format of its extension')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write to this file, in the format of its extension')
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The SQLite file (or set SCOREPAD_DB)')
            [CompletionResult]::new('--session', '--session', [CompletionResultType]::ParameterName, 'Act on this session, not the current one (or set SCOREPAD_SESSION)')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'text or json; also csv, html or transcript where they make sense')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'auto, always or never')
            [CompletionResult]::new('--anyway', '--anyway', [CompletionResultType]::ParameterName, 'Play Shadow Tag or Grid Game with any number from 2 up')
            [CompletionResult]::new('--open', '--open', [CompletionResultType]::ParameterName, 'Show it in the browser, to print or save as PDF')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Short for --format json')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;play' {
            [CompletionResult]::new('--group', '--group', [CompletionResultType]::ParameterName, 'Seat this whole group, or look the names up in it first')
            [CompletionResult]::new('--without', '--without', [CompletionResultType]::ParameterName, 'Leave this child out')
            [CompletionResult]::new('--rule', '--rule', [CompletionResultType]::ParameterName, 'Set a house rule. `rules GAME` lists them')
            [CompletionResult]::new('--first', '--first', [CompletionResultType]::ParameterName, 'Who starts, or is IT')
            [CompletionResult]::new('--at', '--at', [CompletionResultType]::ParameterName, 'When the game really began')
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The SQLite file (or set SCOREPAD_DB)')
            [CompletionResult]::new('--session', '--session', [CompletionResultType]::ParameterName, 'Act on this session, not the current one (or set SCOREPAD_SESSION)')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'text or json; also csv, html or transcript where they make sense')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'auto, always or never')
            [CompletionResult]::new('--anyway', '--anyway', [CompletionResultType]::ParameterName, 'Play Shadow Tag or Grid Game with any number from 2 up')
            [CompletionResult]::new('--roll-off', '--roll-off', [CompletionResultType]::ParameterName, 'In Pig, everyone rolls to see who starts')
            [CompletionResult]::new('--shuffle', '--shuffle', [CompletionResultType]::ParameterName, 'Seat the players at random')
            [CompletionResult]::new('-y', '-y', [CompletionResultType]::ParameterName, 'Add new names to the roster without asking')
            [CompletionResult]::new('--yes', '--yes', [CompletionResultType]::ParameterName, 'Add new names to the roster without asking')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Short for --format json')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;new' {
            [CompletionResult]::new('--group', '--group', [CompletionResultType]::ParameterName, 'Seat this whole group, or look the names up in it first')
            [CompletionResult]::new('--without', '--without', [CompletionResultType]::ParameterName, 'Leave this child out')
            [CompletionResult]::new('--rule', '--rule', [CompletionResultType]::ParameterName, 'Set a house rule. `rules GAME` lists them')
            [CompletionResult]::new('--first', '--first', [CompletionResultType]::ParameterName, 'Who starts, or is IT')
            [CompletionResult]::new('--at', '--at', [CompletionResultType]::ParameterName, 'When the game really began')
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The SQLite file (or set SCOREPAD_DB)')
            [CompletionResult]::new('--session', '--session', [CompletionResultType]::ParameterName, 'Act on this session, not the current one (or set SCOREPAD_SESSION)')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'text or json; also csv, html or transcript where they make sense')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'auto, always or never')
            [CompletionResult]::new('--anyway', '--anyway', [CompletionResultType]::ParameterName, 'Play Shadow Tag or Grid Game with any number from 2 up')
            [CompletionResult]::new('--roll-off', '--roll-off', [CompletionResultType]::ParameterName, 'In Pig, everyone rolls to see who starts')
            [CompletionResult]::new('--shuffle', '--shuffle', [CompletionResultType]::ParameterName, 'Seat the players at random')
            [CompletionResult]::new('-y', '-y', [CompletionResultType]::ParameterName, 'Add new names to the roster without asking')
            [CompletionResult]::new('--yes', '--yes', [CompletionResultType]::ParameterName, 'Add new names to the roster without asking')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Short for --format json')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;rematch' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The SQLite file (or set SCOREPAD_DB)')
            [CompletionResult]::new('--session', '--session', [CompletionResultType]::ParameterName, 'Act on this session, not the current one (or set SCOREPAD_SESSION)')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'text or json; also csv, html or transcript where they make sense')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'auto, always or never')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Short for --format json')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;resume' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The SQLite file (or set SCOREPAD_DB)')
            [CompletionResult]::new('--session', '--session', [CompletionResultType]::ParameterName, 'Act on this session, not the current one (or set SCOREPAD_SESSION)')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'text or json; also csv, html or transcript where they make sense')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'auto, always or never')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Short for --format json')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;roll' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The SQLite file (or set SCOREPAD_DB)')
            [CompletionResult]::new('--session', '--session', [CompletionResultType]::ParameterName, 'Act on this session, not the current one (or set SCOREPAD_SESSION)')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'text or json; also csv, html or transcript where they make sense')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'auto, always or never')
            [CompletionResult]::new('--at', '--at', [CompletionResultType]::ParameterName, 'When it really happened')
            [CompletionResult]::new('--by', '--by', [CompletionResultType]::ParameterName, 'Refuse it unless this player is the one to act')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Short for --format json')
            [CompletionResult]::new('--auto', '--auto', [CompletionResultType]::ParameterName, 'Mark the faces as rolled by the program, as a transcript does')
            [CompletionResult]::new('-y', '-y', [CompletionResultType]::ParameterName, 'Add a new name to the roster without asking')
            [CompletionResult]::new('--yes', '--yes', [CompletionResultType]::ParameterName, 'Add a new name to the roster without asking')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;stop' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The SQLite file (or set SCOREPAD_DB)')
            [CompletionResult]::new('--session', '--session', [CompletionResultType]::ParameterName, 'Act on this session, not the current one (or set SCOREPAD_SESSION)')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'text or json; also csv, html or transcript where they make sense')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'auto, always or never')
            [CompletionResult]::new('--at', '--at', [CompletionResultType]::ParameterName, 'When it really happened')
            [CompletionResult]::new('--by', '--by', [CompletionResultType]::ParameterName, 'Refuse it unless this player is the one to act')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Short for --format json')
            [CompletionResult]::new('--auto', '--auto', [CompletionResultType]::ParameterName, 'Mark the faces as rolled by the program, as a transcript does')
            [CompletionResult]::new('-y', '-y', [CompletionResultType]::ParameterName, 'Add a new name to the roster without asking')
            [CompletionResult]::new('--yes', '--yes', [CompletionResultType]::ParameterName, 'Add a new name to the roster without asking')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;go' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The SQLite file (or set SCOREPAD_DB)')
            [CompletionResult]::new('--session', '--session', [CompletionResultType]::ParameterName, 'Act on this session, not the current one (or set SCOREPAD_SESSION)')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'text or json; also csv, html or transcript where they make sense')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'auto, always or never')
            [CompletionResult]::new('--at', '--at', [CompletionResultType]::ParameterName, 'When it really happened')
            [CompletionResult]::new('--by', '--by', [CompletionResultType]::ParameterName, 'Refuse it unless this player is the one to act')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Short for --format json')
            [CompletionResult]::new('--auto', '--auto', [CompletionResultType]::ParameterName, 'Mark the faces as rolled by the program, as a transcript does')
            [CompletionResult]::new('-y', '-y', [CompletionResultType]::ParameterName, 'Add a new name to the roster without asking')
            [CompletionResult]::new('--yes', '--yes', [CompletionResultType]::ParameterName, 'Add a new name to the roster without asking')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;tag' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The SQLite file (or set SCOREPAD_DB)')
            [CompletionResult]::new('--session', '--session', [CompletionResultType]::ParameterName, 'Act on this session, not the current one (or set SCOREPAD_SESSION)')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'text or json; also csv, html or transcript where they make sense')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'auto, always or never')
            [CompletionResult]::new('--at', '--at', [CompletionResultType]::ParameterName, 'When it really happened')
            [CompletionResult]::new('--by', '--by', [CompletionResultType]::ParameterName, 'Refuse it unless this player is the one to act')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Short for --format json')
            [CompletionResult]::new('--auto', '--auto', [CompletionResultType]::ParameterName, 'Mark the faces as rolled by the program, as a transcript does')
            [CompletionResult]::new('-y', '-y', [CompletionResultType]::ParameterName, 'Add a new name to the roster without asking')
            [CompletionResult]::new('--yes', '--yes', [CompletionResultType]::ParameterName, 'Add a new name to the roster without asking')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;foul' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The SQLite file (or set SCOREPAD_DB)')
            [CompletionResult]::new('--session', '--session', [CompletionResultType]::ParameterName, 'Act on this session, not the current one (or set SCOREPAD_SESSION)')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'text or json; also csv, html or transcript where they make sense')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'auto, always or never')
            [CompletionResult]::new('--at', '--at', [CompletionResultType]::ParameterName, 'When it really happened')
            [CompletionResult]::new('--by', '--by', [CompletionResultType]::ParameterName, 'Refuse it unless this player is the one to act')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Short for --format json')
            [CompletionResult]::new('--auto', '--auto', [CompletionResultType]::ParameterName, 'Mark the faces as rolled by the program, as a transcript does')
            [CompletionResult]::new('-y', '-y', [CompletionResultType]::ParameterName, 'Add a new name to the roster without asking')
            [CompletionResult]::new('--yes', '--yes', [CompletionResultType]::ParameterName, 'Add a new name to the roster without asking')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;it' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The SQLite file (or set SCOREPAD_DB)')
            [CompletionResult]::new('--session', '--session', [CompletionResultType]::ParameterName, 'Act on this session, not the current one (or set SCOREPAD_SESSION)')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'text or json; also csv, html or transcript where they make sense')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'auto, always or never')
            [CompletionResult]::new('--at', '--at', [CompletionResultType]::ParameterName, 'When it really happened')
            [CompletionResult]::new('--by', '--by', [CompletionResultType]::ParameterName, 'Refuse it unless this player is the one to act')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Short for --format json')
            [CompletionResult]::new('--auto', '--auto', [CompletionResultType]::ParameterName, 'Mark the faces as rolled by the program, as a transcript does')
            [CompletionResult]::new('-y', '-y', [CompletionResultType]::ParameterName, 'Add a new name to the roster without asking')
            [CompletionResult]::new('--yes', '--yes', [CompletionResultType]::ParameterName, 'Add a new name to the roster without asking')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;pause' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The SQLite file (or set SCOREPAD_DB)')
            [CompletionResult]::new('--session', '--session', [CompletionResultType]::ParameterName, 'Act on this session, not the current one (or set SCOREPAD_SESSION)')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'text or json; also csv, html or transcript where they make sense')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'auto, always or never')
            [CompletionResult]::new('--at', '--at', [CompletionResultType]::ParameterName, 'When it really happened')
            [CompletionResult]::new('--by', '--by', [CompletionResultType]::ParameterName, 'Refuse it unless this player is the one to act')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Short for --format json')
            [CompletionResult]::new('--auto', '--auto', [CompletionResultType]::ParameterName, 'Mark the faces as rolled by the program, as a transcript does')
            [CompletionResult]::new('-y', '-y', [CompletionResultType]::ParameterName, 'Add a new name to the roster without asking')
            [CompletionResult]::new('--yes', '--yes', [CompletionResultType]::ParameterName, 'Add a new name to the roster without asking')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;throw' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The SQLite file (or set SCOREPAD_DB)')
            [CompletionResult]::new('--session', '--session', [CompletionResultType]::ParameterName, 'Act on this session, not the current one (or set SCOREPAD_SESSION)')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'text or json; also csv, html or transcript where they make sense')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'auto, always or never')
            [CompletionResult]::new('--at', '--at', [CompletionResultType]::ParameterName, 'When it really happened')
            [CompletionResult]::new('--by', '--by', [CompletionResultType]::ParameterName, 'Refuse it unless this player is the one to act')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Short for --format json')
            [CompletionResult]::new('--auto', '--auto', [CompletionResultType]::ParameterName, 'Mark the faces as rolled by the program, as a transcript does')
            [CompletionResult]::new('-y', '-y', [CompletionResultType]::ParameterName, 'Add a new name to the roster without asking')
            [CompletionResult]::new('--yes', '--yes', [CompletionResultType]::ParameterName, 'Add a new name to the roster without asking')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;give' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The SQLite file (or set SCOREPAD_DB)')
            [CompletionResult]::new('--session', '--session', [CompletionResultType]::ParameterName, 'Act on this session, not the current one (or set SCOREPAD_SESSION)')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'text or json; also csv, html or transcript where they make sense')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'auto, always or never')
            [CompletionResult]::new('--at', '--at', [CompletionResultType]::ParameterName, 'When it really happened')
            [CompletionResult]::new('--by', '--by', [CompletionResultType]::ParameterName, 'Refuse it unless this player is the one to act')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Short for --format json')
            [CompletionResult]::new('--auto', '--auto', [CompletionResultType]::ParameterName, 'Mark the faces as rolled by the program, as a transcript does')
            [CompletionResult]::new('-y', '-y', [CompletionResultType]::ParameterName, 'Add a new name to the roster without asking')
            [CompletionResult]::new('--yes', '--yes', [CompletionResultType]::ParameterName, 'Add a new name to the roster without asking')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;pass' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The SQLite file (or set SCOREPAD_DB)')
            [CompletionResult]::new('--session', '--session', [CompletionResultType]::ParameterName, 'Act on this session, not the current one (or set SCOREPAD_SESSION)')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'text or json; also csv, html or transcript where they make sense')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'auto, always or never')
            [CompletionResult]::new('--at', '--at', [CompletionResultType]::ParameterName, 'When it really happened')
            [CompletionResult]::new('--by', '--by', [CompletionResultType]::ParameterName, 'Refuse it unless this player is the one to act')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Short for --format json')
            [CompletionResult]::new('--auto', '--auto', [CompletionResultType]::ParameterName, 'Mark the faces as rolled by the program, as a transcript does')
            [CompletionResult]::new('-y', '-y', [CompletionResultType]::ParameterName, 'Add a new name to the roster without asking')
            [CompletionResult]::new('--yes', '--yes', [CompletionResultType]::ParameterName, 'Add a new name to the roster without asking')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;skill' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The SQLite file (or set SCOREPAD_DB)')
            [CompletionResult]::new('--session', '--session', [CompletionResultType]::ParameterName, 'Act on this session, not the current one (or set SCOREPAD_SESSION)')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'text or json; also csv, html or transcript where they make sense')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'auto, always or never')
            [CompletionResult]::new('--at', '--at', [CompletionResultType]::ParameterName, 'When it really happened')
            [CompletionResult]::new('--by', '--by', [CompletionResultType]::ParameterName, 'Refuse it unless this player is the one to act')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Short for --format json')
            [CompletionResult]::new('--auto', '--auto', [CompletionResultType]::ParameterName, 'Mark the faces as rolled by the program, as a transcript does')
            [CompletionResult]::new('-y', '-y', [CompletionResultType]::ParameterName, 'Add a new name to the roster without asking')
            [CompletionResult]::new('--yes', '--yes', [CompletionResultType]::ParameterName, 'Add a new name to the roster without asking')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;keep' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The SQLite file (or set SCOREPAD_DB)')
            [CompletionResult]::new('--session', '--session', [CompletionResultType]::ParameterName, 'Act on this session, not the current one (or set SCOREPAD_SESSION)')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'text or json; also csv, html or transcript where they make sense')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'auto, always or never')
            [CompletionResult]::new('--at', '--at', [CompletionResultType]::ParameterName, 'When it really happened')
            [CompletionResult]::new('--by', '--by', [CompletionResultType]::ParameterName, 'Refuse it unless this player is the one to act')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Short for --format json')
            [CompletionResult]::new('--auto', '--auto', [CompletionResultType]::ParameterName, 'Mark the faces as rolled by the program, as a transcript does')
            [CompletionResult]::new('-y', '-y', [CompletionResultType]::ParameterName, 'Add a new name to the roster without asking')
            [CompletionResult]::new('--yes', '--yes', [CompletionResultType]::ParameterName, 'Add a new name to the roster without asking')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;power' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The SQLite file (or set SCOREPAD_DB)')
            [CompletionResult]::new('--session', '--session', [CompletionResultType]::ParameterName, 'Act on this session, not the current one (or set SCOREPAD_SESSION)')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'text or json; also csv, html or transcript where they make sense')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'auto, always or never')
            [CompletionResult]::new('--at', '--at', [CompletionResultType]::ParameterName, 'When it really happened')
            [CompletionResult]::new('--by', '--by', [CompletionResultType]::ParameterName, 'Refuse it unless this player is the one to act')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Short for --format json')
            [CompletionResult]::new('--auto', '--auto', [CompletionResultType]::ParameterName, 'Mark the faces as rolled by the program, as a transcript does')
            [CompletionResult]::new('-y', '-y', [CompletionResultType]::ParameterName, 'Add a new name to the roster without asking')
            [CompletionResult]::new('--yes', '--yes', [CompletionResultType]::ParameterName, 'Add a new name to the roster without asking')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;shift' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The SQLite file (or set SCOREPAD_DB)')
            [CompletionResult]::new('--session', '--session', [CompletionResultType]::ParameterName, 'Act on this session, not the current one (or set SCOREPAD_SESSION)')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'text or json; also csv, html or transcript where they make sense')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'auto, always or never')
            [CompletionResult]::new('--at', '--at', [CompletionResultType]::ParameterName, 'When it really happened')
            [CompletionResult]::new('--by', '--by', [CompletionResultType]::ParameterName, 'Refuse it unless this player is the one to act')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Short for --format json')
            [CompletionResult]::new('--auto', '--auto', [CompletionResultType]::ParameterName, 'Mark the faces as rolled by the program, as a transcript does')
            [CompletionResult]::new('-y', '-y', [CompletionResultType]::ParameterName, 'Add a new name to the roster without asking')
            [CompletionResult]::new('--yes', '--yes', [CompletionResultType]::ParameterName, 'Add a new name to the roster without asking')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;save' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The SQLite file (or set SCOREPAD_DB)')
            [CompletionResult]::new('--session', '--session', [CompletionResultType]::ParameterName, 'Act on this session, not the current one (or set SCOREPAD_SESSION)')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'text or json; also csv, html or transcript where they make sense')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'auto, always or never')
            [CompletionResult]::new('--at', '--at', [CompletionResultType]::ParameterName, 'When it really happened')
            [CompletionResult]::new('--by', '--by', [CompletionResultType]::ParameterName, 'Refuse it unless this player is the one to act')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Short for --format json')
            [CompletionResult]::new('--auto', '--auto', [CompletionResultType]::ParameterName, 'Mark the faces as rolled by the program, as a transcript does')
            [CompletionResult]::new('-y', '-y', [CompletionResultType]::ParameterName, 'Add a new name to the roster without asking')
            [CompletionResult]::new('--yes', '--yes', [CompletionResultType]::ParameterName, 'Add a new name to the roster without asking')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;split' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The SQLite file (or set SCOREPAD_DB)')
            [CompletionResult]::new('--session', '--session', [CompletionResultType]::ParameterName, 'Act on this session, not the current one (or set SCOREPAD_SESSION)')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'text or json; also csv, html or transcript where they make sense')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'auto, always or never')
            [CompletionResult]::new('--at', '--at', [CompletionResultType]::ParameterName, 'When it really happened')
            [CompletionResult]::new('--by', '--by', [CompletionResultType]::ParameterName, 'Refuse it unless this player is the one to act')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Short for --format json')
            [CompletionResult]::new('--auto', '--auto', [CompletionResultType]::ParameterName, 'Mark the faces as rolled by the program, as a transcript does')
            [CompletionResult]::new('-y', '-y', [CompletionResultType]::ParameterName, 'Add a new name to the roster without asking')
            [CompletionResult]::new('--yes', '--yes', [CompletionResultType]::ParameterName, 'Add a new name to the roster without asking')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;attack' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The SQLite file (or set SCOREPAD_DB)')
            [CompletionResult]::new('--session', '--session', [CompletionResultType]::ParameterName, 'Act on this session, not the current one (or set SCOREPAD_SESSION)')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'text or json; also csv, html or transcript where they make sense')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'auto, always or never')
            [CompletionResult]::new('--at', '--at', [CompletionResultType]::ParameterName, 'When it really happened')
            [CompletionResult]::new('--by', '--by', [CompletionResultType]::ParameterName, 'Refuse it unless this player is the one to act')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Short for --format json')
            [CompletionResult]::new('--auto', '--auto', [CompletionResultType]::ParameterName, 'Mark the faces as rolled by the program, as a transcript does')
            [CompletionResult]::new('-y', '-y', [CompletionResultType]::ParameterName, 'Add a new name to the roster without asking')
            [CompletionResult]::new('--yes', '--yes', [CompletionResultType]::ParameterName, 'Add a new name to the roster without asking')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;discard' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The SQLite file (or set SCOREPAD_DB)')
            [CompletionResult]::new('--session', '--session', [CompletionResultType]::ParameterName, 'Act on this session, not the current one (or set SCOREPAD_SESSION)')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'text or json; also csv, html or transcript where they make sense')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'auto, always or never')
            [CompletionResult]::new('--at', '--at', [CompletionResultType]::ParameterName, 'When it really happened')
            [CompletionResult]::new('--by', '--by', [CompletionResultType]::ParameterName, 'Refuse it unless this player is the one to act')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Short for --format json')
            [CompletionResult]::new('--auto', '--auto', [CompletionResultType]::ParameterName, 'Mark the faces as rolled by the program, as a transcript does')
            [CompletionResult]::new('-y', '-y', [CompletionResultType]::ParameterName, 'Add a new name to the roster without asking')
            [CompletionResult]::new('--yes', '--yes', [CompletionResultType]::ParameterName, 'Add a new name to the roster without asking')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;skip' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The SQLite file (or set SCOREPAD_DB)')
            [CompletionResult]::new('--session', '--session', [CompletionResultType]::ParameterName, 'Act on this session, not the current one (or set SCOREPAD_SESSION)')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'text or json; also csv, html or transcript where they make sense')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'auto, always or never')
            [CompletionResult]::new('--at', '--at', [CompletionResultType]::ParameterName, 'When it really happened')
            [CompletionResult]::new('--by', '--by', [CompletionResultType]::ParameterName, 'Refuse it unless this player is the one to act')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Short for --format json')
            [CompletionResult]::new('--auto', '--auto', [CompletionResultType]::ParameterName, 'Mark the faces as rolled by the program, as a transcript does')
            [CompletionResult]::new('-y', '-y', [CompletionResultType]::ParameterName, 'Add a new name to the roster without asking')
            [CompletionResult]::new('--yes', '--yes', [CompletionResultType]::ParameterName, 'Add a new name to the roster without asking')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;join' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The SQLite file (or set SCOREPAD_DB)')
            [CompletionResult]::new('--session', '--session', [CompletionResultType]::ParameterName, 'Act on this session, not the current one (or set SCOREPAD_SESSION)')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'text or json; also csv, html or transcript where they make sense')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'auto, always or never')
            [CompletionResult]::new('--at', '--at', [CompletionResultType]::ParameterName, 'When it really happened')
            [CompletionResult]::new('--by', '--by', [CompletionResultType]::ParameterName, 'Refuse it unless this player is the one to act')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Short for --format json')
            [CompletionResult]::new('--auto', '--auto', [CompletionResultType]::ParameterName, 'Mark the faces as rolled by the program, as a transcript does')
            [CompletionResult]::new('-y', '-y', [CompletionResultType]::ParameterName, 'Add a new name to the roster without asking')
            [CompletionResult]::new('--yes', '--yes', [CompletionResultType]::ParameterName, 'Add a new name to the roster without asking')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;leave' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The SQLite file (or set SCOREPAD_DB)')
            [CompletionResult]::new('--session', '--session', [CompletionResultType]::ParameterName, 'Act on this session, not the current one (or set SCOREPAD_SESSION)')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'text or json; also csv, html or transcript where they make sense')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'auto, always or never')
            [CompletionResult]::new('--at', '--at', [CompletionResultType]::ParameterName, 'When it really happened')
            [CompletionResult]::new('--by', '--by', [CompletionResultType]::ParameterName, 'Refuse it unless this player is the one to act')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Short for --format json')
            [CompletionResult]::new('--auto', '--auto', [CompletionResultType]::ParameterName, 'Mark the faces as rolled by the program, as a transcript does')
            [CompletionResult]::new('-y', '-y', [CompletionResultType]::ParameterName, 'Add a new name to the roster without asking')
            [CompletionResult]::new('--yes', '--yes', [CompletionResultType]::ParameterName, 'Add a new name to the roster without asking')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;set' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The SQLite file (or set SCOREPAD_DB)')
            [CompletionResult]::new('--session', '--session', [CompletionResultType]::ParameterName, 'Act on this session, not the current one (or set SCOREPAD_SESSION)')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'text or json; also csv, html or transcript where they make sense')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'auto, always or never')
            [CompletionResult]::new('--at', '--at', [CompletionResultType]::ParameterName, 'When it really happened')
            [CompletionResult]::new('--by', '--by', [CompletionResultType]::ParameterName, 'Refuse it unless this player is the one to act')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Short for --format json')
            [CompletionResult]::new('--auto', '--auto', [CompletionResultType]::ParameterName, 'Mark the faces as rolled by the program, as a transcript does')
            [CompletionResult]::new('-y', '-y', [CompletionResultType]::ParameterName, 'Add a new name to the roster without asking')
            [CompletionResult]::new('--yes', '--yes', [CompletionResultType]::ParameterName, 'Add a new name to the roster without asking')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;end' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The SQLite file (or set SCOREPAD_DB)')
            [CompletionResult]::new('--session', '--session', [CompletionResultType]::ParameterName, 'Act on this session, not the current one (or set SCOREPAD_SESSION)')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'text or json; also csv, html or transcript where they make sense')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'auto, always or never')
            [CompletionResult]::new('--at', '--at', [CompletionResultType]::ParameterName, 'When it really happened')
            [CompletionResult]::new('--by', '--by', [CompletionResultType]::ParameterName, 'Refuse it unless this player is the one to act')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Short for --format json')
            [CompletionResult]::new('--auto', '--auto', [CompletionResultType]::ParameterName, 'Mark the faces as rolled by the program, as a transcript does')
            [CompletionResult]::new('-y', '-y', [CompletionResultType]::ParameterName, 'Add a new name to the roster without asking')
            [CompletionResult]::new('--yes', '--yes', [CompletionResultType]::ParameterName, 'Add a new name to the roster without asking')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;abandon' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The SQLite file (or set SCOREPAD_DB)')
            [CompletionResult]::new('--session', '--session', [CompletionResultType]::ParameterName, 'Act on this session, not the current one (or set SCOREPAD_SESSION)')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'text or json; also csv, html or transcript where they make sense')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'auto, always or never')
            [CompletionResult]::new('--at', '--at', [CompletionResultType]::ParameterName, 'When it really happened')
            [CompletionResult]::new('--by', '--by', [CompletionResultType]::ParameterName, 'Refuse it unless this player is the one to act')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Short for --format json')
            [CompletionResult]::new('--auto', '--auto', [CompletionResultType]::ParameterName, 'Mark the faces as rolled by the program, as a transcript does')
            [CompletionResult]::new('-y', '-y', [CompletionResultType]::ParameterName, 'Add a new name to the roster without asking')
            [CompletionResult]::new('--yes', '--yes', [CompletionResultType]::ParameterName, 'Add a new name to the roster without asking')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;undo' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The SQLite file (or set SCOREPAD_DB)')
            [CompletionResult]::new('--session', '--session', [CompletionResultType]::ParameterName, 'Act on this session, not the current one (or set SCOREPAD_SESSION)')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'text or json; also csv, html or transcript where they make sense')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'auto, always or never')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Short for --format json')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;redo' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The SQLite file (or set SCOREPAD_DB)')
            [CompletionResult]::new('--session', '--session', [CompletionResultType]::ParameterName, 'Act on this session, not the current one (or set SCOREPAD_SESSION)')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'text or json; also csv, html or transcript where they make sense')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'auto, always or never')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Short for --format json')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;fix' {
            [CompletionResult]::new('--at', '--at', [CompletionResultType]::ParameterName, 'When it really happened')
            [CompletionResult]::new('--by', '--by', [CompletionResultType]::ParameterName, 'Refuse it unless this player is the one to act')
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The SQLite file (or set SCOREPAD_DB)')
            [CompletionResult]::new('--session', '--session', [CompletionResultType]::ParameterName, 'Act on this session, not the current one (or set SCOREPAD_SESSION)')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'text or json; also csv, html or transcript where they make sense')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'auto, always or never')
            [CompletionResult]::new('--insert', '--insert', [CompletionResultType]::ParameterName, 'Put the entry in before that one')
            [CompletionResult]::new('--delete', '--delete', [CompletionResultType]::ParameterName, 'Remove that entry')
            [CompletionResult]::new('--reassign', '--reassign', [CompletionResultType]::ParameterName, 'Let later entries fall to other players')
            [CompletionResult]::new('--rewind', '--rewind', [CompletionResultType]::ParameterName, 'Take back everything from the first later entry that no longer fits')
            [CompletionResult]::new('--auto', '--auto', [CompletionResultType]::ParameterName, 'Mark the faces as rolled by the program, as a transcript does')
            [CompletionResult]::new('-y', '-y', [CompletionResultType]::ParameterName, 'Add a new name to the roster without asking')
            [CompletionResult]::new('--yes', '--yes', [CompletionResultType]::ParameterName, 'Add a new name to the roster without asking')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Short for --format json')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;note' {
            [CompletionResult]::new('--delete', '--delete', [CompletionResultType]::ParameterName, 'Delete the note with this number instead')
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The SQLite file (or set SCOREPAD_DB)')
            [CompletionResult]::new('--session', '--session', [CompletionResultType]::ParameterName, 'Act on this session, not the current one (or set SCOREPAD_SESSION)')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'text or json; also csv, html or transcript where they make sense')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'auto, always or never')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Short for --format json')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;status' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The SQLite file (or set SCOREPAD_DB)')
            [CompletionResult]::new('--session', '--session', [CompletionResultType]::ParameterName, 'Act on this session, not the current one (or set SCOREPAD_SESSION)')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'text or json; also csv, html or transcript where they make sense')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'auto, always or never')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Short for --format json')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;log' {
            [CompletionResult]::new('-o', '-o', [CompletionResultType]::ParameterName, 'Write to this file, in the format of its extension')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write to this file, in the format of its extension')
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The SQLite file (or set SCOREPAD_DB)')
            [CompletionResult]::new('--session', '--session', [CompletionResultType]::ParameterName, 'Act on this session, not the current one (or set SCOREPAD_SESSION)')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'text or json; also csv, html or transcript where they make sense')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'auto, always or never')
            [CompletionResult]::new('--undone', '--undone', [CompletionResultType]::ParameterName, 'Also show what was undone or replaced')
            [CompletionResult]::new('--open', '--open', [CompletionResultType]::ParameterName, 'Show it in the browser, to print or save as PDF')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Short for --format json')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;summary' {
            [CompletionResult]::new('-o', '-o', [CompletionResultType]::ParameterName, 'Write to this file, in the format of its extension')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write to this file, in the format of its extension')
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The SQLite file (or set SCOREPAD_DB)')
            [CompletionResult]::new('--session', '--session', [CompletionResultType]::ParameterName, 'Act on this session, not the current one (or set SCOREPAD_SESSION)')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'text or json; also csv, html or transcript where they make sense')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'auto, always or never')
            [CompletionResult]::new('--open', '--open', [CompletionResultType]::ParameterName, 'Show it in the browser, to print or save as PDF')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Short for --format json')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;report' {
            [CompletionResult]::new('-o', '-o', [CompletionResultType]::ParameterName, 'Write to this file, in the format of its extension')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write to this file, in the format of its extension')
            [CompletionResult]::new('--game', '--game', [CompletionResultType]::ParameterName, 'Only this game')
            [CompletionResult]::new('--player', '--player', [CompletionResultType]::ParameterName, 'Only this camper, and the sessions that they played')
            [CompletionResult]::new('--group', '--group', [CompletionResultType]::ParameterName, 'Only the campers now in this group, and the sessions that any of them played')
            [CompletionResult]::new('--on', '--on', [CompletionResultType]::ParameterName, 'Only this day: 2026-07-06, today, yesterday, monday or "July 6"')
            [CompletionResult]::new('--since', '--since', [CompletionResultType]::ParameterName, 'This day and later')
            [CompletionResult]::new('--until', '--until', [CompletionResultType]::ParameterName, 'This day and earlier')
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The SQLite file (or set SCOREPAD_DB)')
            [CompletionResult]::new('--session', '--session', [CompletionResultType]::ParameterName, 'Act on this session, not the current one (or set SCOREPAD_SESSION)')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'text or json; also csv, html or transcript where they make sense')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'auto, always or never')
            [CompletionResult]::new('--per-camper', '--per-camper', [CompletionResultType]::ParameterName, 'One page for each child to take home')
            [CompletionResult]::new('--all', '--all', [CompletionResultType]::ParameterName, 'Every day, not only today')
            [CompletionResult]::new('--open', '--open', [CompletionResultType]::ParameterName, 'Show it in the browser, to print or save as PDF')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Short for --format json')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;history' {
            [CompletionResult]::new('--status', '--status', [CompletionResultType]::ParameterName, 'Only sessions in this state')
            [CompletionResult]::new('--limit', '--limit', [CompletionResultType]::ParameterName, 'Show this many. Text shows 20 by default')
            [CompletionResult]::new('-o', '-o', [CompletionResultType]::ParameterName, 'Write to this file, in the format of its extension')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write to this file, in the format of its extension')
            [CompletionResult]::new('--game', '--game', [CompletionResultType]::ParameterName, 'Only this game')
            [CompletionResult]::new('--player', '--player', [CompletionResultType]::ParameterName, 'Only this camper, and the sessions that they played')
            [CompletionResult]::new('--group', '--group', [CompletionResultType]::ParameterName, 'Only the campers now in this group, and the sessions that any of them played')
            [CompletionResult]::new('--on', '--on', [CompletionResultType]::ParameterName, 'Only this day: 2026-07-06, today, yesterday, monday or "July 6"')
            [CompletionResult]::new('--since', '--since', [CompletionResultType]::ParameterName, 'This day and later')
            [CompletionResult]::new('--until', '--until', [CompletionResultType]::ParameterName, 'This day and earlier')
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The SQLite file (or set SCOREPAD_DB)')
            [CompletionResult]::new('--session', '--session', [CompletionResultType]::ParameterName, 'Act on this session, not the current one (or set SCOREPAD_SESSION)')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'text or json; also csv, html or transcript where they make sense')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'auto, always or never')
            [CompletionResult]::new('--all', '--all', [CompletionResultType]::ParameterName, 'Show every one')
            [CompletionResult]::new('--open', '--open', [CompletionResultType]::ParameterName, 'Show it in the browser, to print or save as PDF')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Short for --format json')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;stats' {
            [CompletionResult]::new('-o', '-o', [CompletionResultType]::ParameterName, 'Write to this file, in the format of its extension')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write to this file, in the format of its extension')
            [CompletionResult]::new('--game', '--game', [CompletionResultType]::ParameterName, 'Only this game')
            [CompletionResult]::new('--player', '--player', [CompletionResultType]::ParameterName, 'Only this camper, and the sessions that they played')
            [CompletionResult]::new('--group', '--group', [CompletionResultType]::ParameterName, 'Only the campers now in this group, and the sessions that any of them played')
            [CompletionResult]::new('--on', '--on', [CompletionResultType]::ParameterName, 'Only this day: 2026-07-06, today, yesterday, monday or "July 6"')
            [CompletionResult]::new('--since', '--since', [CompletionResultType]::ParameterName, 'This day and later')
            [CompletionResult]::new('--until', '--until', [CompletionResultType]::ParameterName, 'This day and earlier')
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The SQLite file (or set SCOREPAD_DB)')
            [CompletionResult]::new('--session', '--session', [CompletionResultType]::ParameterName, 'Act on this session, not the current one (or set SCOREPAD_SESSION)')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'text or json; also csv, html or transcript where they make sense')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'auto, always or never')
            [CompletionResult]::new('--open', '--open', [CompletionResultType]::ParameterName, 'Show it in the browser, to print or save as PDF')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Short for --format json')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;players' {
            [CompletionResult]::new('--group', '--group', [CompletionResultType]::ParameterName, 'Only this group')
            [CompletionResult]::new('-o', '-o', [CompletionResultType]::ParameterName, 'Write to this file, in the format of its extension')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write to this file, in the format of its extension')
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The SQLite file (or set SCOREPAD_DB)')
            [CompletionResult]::new('--session', '--session', [CompletionResultType]::ParameterName, 'Act on this session, not the current one (or set SCOREPAD_SESSION)')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'text or json; also csv, html or transcript where they make sense')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'auto, always or never')
            [CompletionResult]::new('--open', '--open', [CompletionResultType]::ParameterName, 'Show it in the browser, to print or save as PDF')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Short for --format json')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('add', 'add', [CompletionResultType]::ParameterValue, 'Add campers')
            [CompletionResult]::new('move', 'move', [CompletionResultType]::ParameterValue, 'Put campers in another group')
            [CompletionResult]::new('import', 'import', [CompletionResultType]::ParameterValue, 'Read names and groups from the office''s list: text, CSV, TSV or xlsx')
            [CompletionResult]::new('rename', 'rename', [CompletionResultType]::ParameterValue, 'Change a name, in every game')
            [CompletionResult]::new('merge', 'merge', [CompletionResultType]::ParameterValue, 'Make two names one child')
            [CompletionResult]::new('remove', 'remove', [CompletionResultType]::ParameterValue, 'Take a name out of the file for good')
            break
        }
        'scorepad;players;add' {
            [CompletionResult]::new('--group', '--group', [CompletionResultType]::ParameterName, 'Their group, or cabin')
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The SQLite file (or set SCOREPAD_DB)')
            [CompletionResult]::new('--session', '--session', [CompletionResultType]::ParameterName, 'Act on this session, not the current one (or set SCOREPAD_SESSION)')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'text or json; also csv, html or transcript where they make sense')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'auto, always or never')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Short for --format json')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;players;move' {
            [CompletionResult]::new('--group', '--group', [CompletionResultType]::ParameterName, 'Their new group')
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The SQLite file (or set SCOREPAD_DB)')
            [CompletionResult]::new('--session', '--session', [CompletionResultType]::ParameterName, 'Act on this session, not the current one (or set SCOREPAD_SESSION)')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'text or json; also csv, html or transcript where they make sense')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'auto, always or never')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Short for --format json')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;players;import' {
            [CompletionResult]::new('--group', '--group', [CompletionResultType]::ParameterName, 'Put everyone in this group')
            [CompletionResult]::new('--name-column', '--name-column', [CompletionResultType]::ParameterName, 'The names'' column, by heading or number. Twice for first and last names')
            [CompletionResult]::new('--group-column', '--group-column', [CompletionResultType]::ParameterName, 'The groups'' column, by heading or number')
            [CompletionResult]::new('--sheet', '--sheet', [CompletionResultType]::ParameterName, 'The workbook''s sheet')
            [CompletionResult]::new('--encoding', '--encoding', [CompletionResultType]::ParameterName, 'The file''s encoding, if it cannot be told')
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The SQLite file (or set SCOREPAD_DB)')
            [CompletionResult]::new('--session', '--session', [CompletionResultType]::ParameterName, 'Act on this session, not the current one (or set SCOREPAD_SESSION)')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'text or json; also csv, html or transcript where they make sense')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'auto, always or never')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Short for --format json')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;players;rename' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The SQLite file (or set SCOREPAD_DB)')
            [CompletionResult]::new('--session', '--session', [CompletionResultType]::ParameterName, 'Act on this session, not the current one (or set SCOREPAD_SESSION)')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'text or json; also csv, html or transcript where they make sense')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'auto, always or never')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Short for --format json')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;players;merge' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The SQLite file (or set SCOREPAD_DB)')
            [CompletionResult]::new('--session', '--session', [CompletionResultType]::ParameterName, 'Act on this session, not the current one (or set SCOREPAD_SESSION)')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'text or json; also csv, html or transcript where they make sense')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'auto, always or never')
            [CompletionResult]::new('-y', '-y', [CompletionResultType]::ParameterName, 'Do it without asking')
            [CompletionResult]::new('--yes', '--yes', [CompletionResultType]::ParameterName, 'Do it without asking')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Short for --format json')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;players;remove' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The SQLite file (or set SCOREPAD_DB)')
            [CompletionResult]::new('--session', '--session', [CompletionResultType]::ParameterName, 'Act on this session, not the current one (or set SCOREPAD_SESSION)')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'text or json; also csv, html or transcript where they make sense')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'auto, always or never')
            [CompletionResult]::new('-y', '-y', [CompletionResultType]::ParameterName, 'Do it without asking')
            [CompletionResult]::new('--yes', '--yes', [CompletionResultType]::ParameterName, 'Do it without asking')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Short for --format json')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;import' {
            [CompletionResult]::new('--encoding', '--encoding', [CompletionResultType]::ParameterName, 'The file''s encoding, if it cannot be told')
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The SQLite file (or set SCOREPAD_DB)')
            [CompletionResult]::new('--session', '--session', [CompletionResultType]::ParameterName, 'Act on this session, not the current one (or set SCOREPAD_SESSION)')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'text or json; also csv, html or transcript where they make sense')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'auto, always or never')
            [CompletionResult]::new('--again', '--again', [CompletionResultType]::ParameterName, 'Also bring in games that were imported before')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Short for --format json')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;backup' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The SQLite file (or set SCOREPAD_DB)')
            [CompletionResult]::new('--session', '--session', [CompletionResultType]::ParameterName, 'Act on this session, not the current one (or set SCOREPAD_SESSION)')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'text or json; also csv, html or transcript where they make sense')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'auto, always or never')
            [CompletionResult]::new('-y', '-y', [CompletionResultType]::ParameterName, 'Overwrite an existing file without asking')
            [CompletionResult]::new('--yes', '--yes', [CompletionResultType]::ParameterName, 'Overwrite an existing file without asking')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Short for --format json')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;merge' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The SQLite file (or set SCOREPAD_DB)')
            [CompletionResult]::new('--session', '--session', [CompletionResultType]::ParameterName, 'Act on this session, not the current one (or set SCOREPAD_SESSION)')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'text or json; also csv, html or transcript where they make sense')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'auto, always or never')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Short for --format json')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;check' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The SQLite file (or set SCOREPAD_DB)')
            [CompletionResult]::new('--session', '--session', [CompletionResultType]::ParameterName, 'Act on this session, not the current one (or set SCOREPAD_SESSION)')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'text or json; also csv, html or transcript where they make sense')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'auto, always or never')
            [CompletionResult]::new('--repair', '--repair', [CompletionResultType]::ParameterName, 'Work out again any result that differs')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Short for --format json')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;delete' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The SQLite file (or set SCOREPAD_DB)')
            [CompletionResult]::new('--session', '--session', [CompletionResultType]::ParameterName, 'Act on this session, not the current one (or set SCOREPAD_SESSION)')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'text or json; also csv, html or transcript where they make sense')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'auto, always or never')
            [CompletionResult]::new('-y', '-y', [CompletionResultType]::ParameterName, 'Do it without asking')
            [CompletionResult]::new('--yes', '--yes', [CompletionResultType]::ParameterName, 'Do it without asking')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Short for --format json')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;completions' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The SQLite file (or set SCOREPAD_DB)')
            [CompletionResult]::new('--session', '--session', [CompletionResultType]::ParameterName, 'Act on this session, not the current one (or set SCOREPAD_SESSION)')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'text or json; also csv, html or transcript where they make sense')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'auto, always or never')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Short for --format json')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'scorepad;man' {
            [CompletionResult]::new('--db', '--db', [CompletionResultType]::ParameterName, 'The SQLite file (or set SCOREPAD_DB)')
            [CompletionResult]::new('--session', '--session', [CompletionResultType]::ParameterName, 'Act on this session, not the current one (or set SCOREPAD_SESSION)')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'text or json; also csv, html or transcript where they make sense')
            [CompletionResult]::new('--color', '--color', [CompletionResultType]::ParameterName, 'auto, always or never')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Short for --format json')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
    })

    $completions.Where{ $_.CompletionText -like "$wordToComplete*" } |
        Sort-Object -Property ListItemText
}
