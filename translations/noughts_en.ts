<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>noughts::CoachWords</name>
    <message numerus="yes">
        <source>It forces a win in %n move(s), whatever the reply.</source>
        <translation>
            <numerusform>It forces a win in %n move, whatever the reply.</numerusform>
            <numerusform>It forces a win in %n moves, whatever the reply.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 to play and win in %n move(s).</source>
        <translation>
            <numerusform>%1 to play and win in %n move.</numerusform>
            <numerusform>%1 to play and win in %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It forces a win in at most %n move(s), whatever the reply.</source>
        <translation>
            <numerusform>It forces a win in at most %n move, whatever the reply.</numerusform>
            <numerusform>It forces a win in at most %n moves, whatever the reply.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>noughts::ExplorerPanel</name>
    <message numerus="yes">
        <source>in %Ln game(s)</source>
        <translation>
            <numerusform>in %Ln game</numerusform>
            <numerusform>in %Ln games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>noughts::HintWords</name>
    <message numerus="yes">
        <source>You can win in %n move(s), whatever %1 does.</source>
        <translation>
            <numerusform>You can win in %n move, whatever %1 does.</numerusform>
            <numerusform>You can win in %n moves, whatever %1 does.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>noughts::HistoryController</name>
    <message numerus="yes">
        <source>Delete %Ln round(s) for good, and from the score?</source>
        <translation>
            <numerusform>Delete %Ln round for good, and from the score?</numerusform>
            <numerusform>Delete %Ln rounds for good, and from the score?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>noughts::HistoryDialog</name>
    <message numerus="yes">
        <source>%Ln round(s)</source>
        <translation>
            <numerusform>%Ln round</numerusform>
            <numerusform>%Ln rounds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>noughts::MatchWords</name>
    <message numerus="yes">
        <source>%n draw(s)</source>
        <translation>
            <numerusform>%n draw</numerusform>
            <numerusform>%n draws</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>noughts::NetworkActivity</name>
    <message numerus="yes">
        <source>%n watching.</source>
        <translation>
            <numerusform>%n watching.</numerusform>
            <numerusform>%n watching.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>noughts::NextStep</name>
    <message numerus="yes">
        <source>%n draw(s) in a row! How about another game?</source>
        <translation>
            <numerusform>%n draw in a row! How about another game?</numerusform>
            <numerusform>%n draws in a row! How about another game?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have won a star! %n more to go.</source>
        <translation>
            <numerusform>You have won a star! One more to go.</numerusform>
            <numerusform>You have won a star! %n more to go.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>noughts::PlayScene</name>
    <message numerus="yes">
        <source>%n win(s) in a row</source>
        <translation>
            <numerusform>%n win in a row</numerusform>
            <numerusform>%n wins in a row</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>noughts::ProgressController</name>
    <message numerus="yes">
        <source>Up %1 over the last %n round(s).</source>
        <translation>
            <numerusform>Up %1 over %n round.</numerusform>
            <numerusform>Up %1 over the last %n rounds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Down %1 over the last %n round(s).</source>
        <translation>
            <numerusform>Down %1 over %n round.</numerusform>
            <numerusform>Down %1 over the last %n rounds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From the lessons of your last %n round(s). Puzzles bring them back.</source>
        <translation>
            <numerusform>From the lessons of %n round. Puzzles bring them back.</numerusform>
            <numerusform>From the lessons of your last %n rounds. Puzzles bring them back.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>noughts::PuzzleActivity</name>
    <message numerus="yes">
        <source>Win in %n move(s)</source>
        <translation>
            <numerusform>Win in %n move</numerusform>
            <numerusform>Win in %n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>noughts::PuzzleController</name>
    <message numerus="yes">
        <source>Solved on %n day(s) running</source>
        <translation>
            <numerusform>Solved on %n day running</numerusform>
            <numerusform>Solved on %n days running</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>noughts::QuitController</name>
    <message numerus="yes">
        <source>%Ln round(s) will be lost.</source>
        <translation>
            <numerusform>%Ln round will be lost.</numerusform>
            <numerusform>%Ln rounds will be lost.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your edits to %Ln study(s) will be lost.</source>
        <translation>
            <numerusform>Your edits to %Ln study will be lost.</numerusform>
            <numerusform>Your edits to %Ln studies will be lost.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>noughts::ReviewWords</name>
    <message numerus="yes">
        <source>There was no time to check %n move(s).</source>
        <translation>
            <numerusform>There was no time to check %n move.</numerusform>
            <numerusform>There was no time to check %n moves.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>noughts::Scoreboard</name>
    <message numerus="yes">
        <source>%n draw(s)</source>
        <translation>
            <numerusform>%n draw</numerusform>
            <numerusform>%n draws</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>noughts::SetupActivity</name>
    <message numerus="yes">
        <source>A side keeps only %n mark(s).</source>
        <translation>
            <numerusform>A side keeps only %n mark.</numerusform>
            <numerusform>A side keeps only %n marks.</numerusform>
        </translation>
    </message>
</context>
</TS>
