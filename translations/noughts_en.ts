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
</context>
<context>
    <name>noughts::HistoryDialog</name>
    <message numerus="yes">
        <source>Delete %n round(s) for good?</source>
        <translation>
            <numerusform>Delete %n round for good?</numerusform>
            <numerusform>Delete %n rounds for good?</numerusform>
        </translation>
    </message>
</context>
</TS>
