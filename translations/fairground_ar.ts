<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ar">
<context>
    <name>Amount</name>
    <message>
        <source>%1 pts</source>
        <extracomment>An amount of points. The abbreviation must suit any number, fractions too.</extracomment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BestScore</name>
    <message>
        <source>A new best score!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Booth</name>
    <message>
        <source>Closed: see why</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>Questions that can be played: %L1 of %L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: error: %2</source>
        <extracomment>%1 is a file, %2 a place in it and what is wrong there</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: warning: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List a pack&apos;s problems, each with its place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the exact odds and expected values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play with no window: read one action a line, and print each state as JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checks and replays Fairground packs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use this pack, not the starter pack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give one of these commands: %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Darts</name>
    <message>
        <source>Ring %L1 (scores %L2): %L3%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Miss: %L1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected points: %L1 a throw, %L2 a game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Darts</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DartsRules</name>
    <message>
        <source>How to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>You have %Ln dart(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Each lands at random, on or off the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ring that it hits gives the points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DartsScene</name>
    <message>
        <source>Good shot!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missed!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to throw!</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DartsScore</name>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Darts left: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game Over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the fair</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Door</name>
    <message>
        <source>Door %1: %2, %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Doors</name>
    <message>
        <source>Door %1 (%2): opens %3% of the time, expected %4 at level 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Silver</source>
        <comment>a token</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gold</source>
        <comment>a token</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diamond</source>
        <comment>a token</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Treasure Doors</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DoorsGame</name>
    <message>
        <source>You have picked a door, so there is no quitting until the wheel has stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such door. Pick one from %L1 to %L2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DoorsHost</name>
    <message>
        <source>Press a number from %1 to %2, or %3 to quit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press a number from %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press %1 for yes or %2 for no.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press the space bar.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No quitting until the wheel has stopped!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at %2 opens the door.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at %2 does not open the door.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round and round it goes…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick again, %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a door, %1!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do you want another door?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spin the magic wheel, %1!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Congratulations, %1! You win %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bad luck, %1. You lose %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bad luck, %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Will you go on?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At this level a win pays %1× the treasure, and a loss takes as much away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At this level a win pays %1× the treasure, and a loss costs nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have picked door %1, for %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes, another</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No, keep it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spin!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See the result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DoorsResult</name>
    <message>
        <source>Your total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level %1: door %2, %3 at %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level %1: not played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thank you for playing, %1!</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DoorsScene</name>
    <message>
        <source>Player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, each door hides a treasure and shows the token that it needs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a door. You may change your mind once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spin the magic wheel for a token: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <comment>a token and its chance</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The door&apos;s token, or a better one, wins its treasure. With a lesser token you lose that amount.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The door&apos;s token, or a better one, wins its treasure. A lesser token costs you nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>There are %Ln level(s), and each multiplies the treasures by its number. You may stop after any of them.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Level %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 or better</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Game</name>
    <message>
        <source>The game is over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is not possible now. The choices are: %1.</source>
        <extracomment>%1 is a list of commands, which stay in English</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no game “%1”. The choices are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This pack has no question that can be played. Choose another pack.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GameScene</name>
    <message>
        <source>Leave this game?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is not over, and its score will not be kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the fair (Esc)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let&apos;s play!</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>HomeScene</name>
    <message>
        <source>A damaged file was set aside and started afresh: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes last only until you close Fairground, because this file cannot be written: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pack: %1. Choose another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln question(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Change pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln question(s) left out</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Settings and scores</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>JsonFields</name>
    <message>
        <source>This must be a set of fields in curly brackets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This must be true or false, with no quotation marks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This must be text in quotation marks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This must be a list in square brackets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a language code such as “es” or “pt-BR”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This must be a number, with no quotation marks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This number is past the limit of %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This must be a whole number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>This number may have at most %Ln decimal place(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>JsonText</name>
    <message>
        <source>The brackets are nested deeper than the limit of %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is given twice. Remove one of the two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text is not UTF-8. Save the file again with the UTF-8 encoding.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is more text after the pack&apos;s closing bracket. Remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A backslash starts no valid escape. Write a backslash in text as two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file stops before the pack is complete. Copy or download it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not valid JSON. Look here for a missing or extra comma, bracket or straight quotation mark.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a Fairground pack, which starts with “{”.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>KeyNames</name>
    <message>
        <source>Y</source>
        <extracomment>One letter: the key for &quot;yes&quot;. It must not be M, N or Q</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>N</source>
        <extracomment>One letter: the key for &quot;no&quot;. It must not be M, Q or Y</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Q</source>
        <extracomment>One letter: the key for &quot;quit&quot;. It must not be M, N, Y, or the key for yes or no</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space</source>
        <extracomment>The space bar</extracomment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of the language of this translation, in that language</extracomment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>This pack cannot be opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This booth is closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play with the classic numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns a teacher&apos;s own questions into a game show.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pack to play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go straight to this game: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start in full screen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw without the graphics card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give one file at most.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Millionaire</name>
    <message>
        <source>Question %1: right wins %2, wrong pays %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Millionaire</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MillionaireGame</name>
    <message>
        <source>There is no such option. Pick one from %L1 to %L2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>50-50 has taken that option away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This pack does not offer that lifeline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That lifeline has been used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are only two options, so keep 50-50 for later.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MillionaireHost</name>
    <message>
        <source>You have %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. Final answer?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let&apos;s see…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right! Prize level %1: %2 is safe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right! You have %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right! You win %1!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That&apos;s wrong. You leave with %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You walk away with %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A wrong answer leaves you %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>50-50</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>%1 is a search engine, such as Google</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walk away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No, wait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes, final answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See the result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next question</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MillionaireScene</name>
    <message>
        <source>Keep it for later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This question has no hint, so the lifeline is not spent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walk away?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game ends, and you keep %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walk away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Answer %Ln question(s) to win %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>This pack has few questions, so the ladder is shorter. The top prize is the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You may walk away at any time and keep what you have won.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A wrong answer ends the game. You fall back to the last step with a shield.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>50-50, once a game, leaves the right answer and one wrong one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint, once a game, gives you a clue.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask %1, once a game, opens a search in the browser.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Question %1 for %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You won the top prize!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You take home</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right answers: %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thank you for playing!</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>NameSheet</name>
    <message>
        <source>Welcome to Treasure Doors!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>OpenPack</name>
    <message numerus="yes">
        <source>There are %Ln more problem(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>OptionButton</name>
    <message>
        <source>%1: %2</source>
        <comment>an option&apos;s letter and text</comment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message>
        <source>A B C D E F G H</source>
        <extracomment>The letters of up to eight options, with a space between them. None may be a key for yes or no</extracomment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PackDrop</name>
    <message>
        <source>Drop the pack here</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PackFile</name>
    <message>
        <source>The file is larger than the limit of %L1 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This must be “easy”, “medium” or “hard”.</source>
        <extracomment>The three quoted words stay in English</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is missing. Give the ring its points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each lifeline must be a name in quotation marks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture&apos;s data is not valid base64. Add the picture again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a Fairground pack, whose format is “fairpack”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This must be a whole number from 1, with no quotation marks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pack has format version %L1, and this Fairground reads up to version %L2. Install a newer Fairground to open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are more questions than the limit of %L1. Split the pack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This must be a language code such as “es” or “pt-BR”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such file. It may have been moved, or its drive unplugged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a folder. Choose a pack inside it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PackPicture</name>
    <message>
        <source>The picture is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PackRow</name>
    <message>
        <source>Built in</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln question(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PackSheet</name>
    <message>
        <source>Choose a pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can also drop a pack on this window. Packs in this folder are always listed: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Place</name>
    <message>
        <source>Line %L1, column %L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Question %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Question %L1, option %L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Treasure Doors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Door %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Token %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Darts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ring %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Millionaire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ladder step %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, “%2”</source>
        <extracomment>%1 is a place such as &quot;Question 3&quot;, %2 a key of the pack file</extracomment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 is a place in a pack, %2 what is wrong there</extracomment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ResultSheet</name>
    <message>
        <source>Back to the fair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play again</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Say</name>
    <message>
        <source>%1%</source>
        <extracomment>A percentage</extracomment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Scene</name>
    <message>
        <source>Sound on (M)</source>
        <extracomment>M is the key, in every language</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sound off (M)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave full screen (F11)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full screen (F11)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SearchSheet</name>
    <message>
        <source>No browser opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asking %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the question</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lifeline is not spent. You can copy this link into a browser.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search is in your browser. The game waits for you.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SettingsSheet</name>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On</source>
        <comment>sound</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off</source>
        <comment>sound</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search lifeline</source>
        <extracomment>Which search engine the Millionaire lifeline asks</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint (no internet)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graphics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without the graphics card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A change of graphics takes effect the next time Fairground starts.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SheetStack</name>
    <message>
        <source>OK</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Usage</name>
    <message>
        <source>Run with --help to see the usage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use this language: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play the game that this number decides.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no language “%1”. The choices are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The seed “%1” is not a whole number from 0.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Validation</name>
    <message>
        <source>The picture is not a PNG or JPEG file. Add it again in one of those formats.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture is larger than the limit of %L1 megapixels. Scale it down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A question needs from %L1 to %L2 options, and this one has %L3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no text in the pack&apos;s language (%1). Write some, or add a picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text is longer than the limit of %L1 characters. Shorten it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text may have to scroll on a projector. Keep it to %L1 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pack has no picture called “%1”. Add it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No option is marked as right. Mark one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More than one option is marked as right. Mark only one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the same as option %L1 (language: %2). Change one of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This repeats question %L1 and is left out. Remove one of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is shown as it is. Use a currency code such as “EUR”, or “points”.</source>
        <extracomment>“points” stays in English</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no questions. Add some to play Millionaire.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This key is not known and has no effect. Check its spelling.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There must be from %L1 to %L2, not %L3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This must be more than zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give each token an id of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shares of the wheel add up to %L1%. Make them add up to 100%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each ring must be larger than the one before. Start with the bull&apos;s eye.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The outermost ring must have the radius 100.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the colour in the form “#d7263d”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another ring has this colour. Give each its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The wheel has no token “%1”. Use the id of one that it has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lifeline “%1” is not known and is left out. Use “fifty” or “search”.</source>
        <extracomment>“fifty” and “search” stay in English</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each step must be worth more than the one before.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Wheel</name>
    <message>
        <source>Spin!</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>fairground::Application</name>
    <message>
        <source>Open a pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fairground packs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>fairground::Fair</name>
    <message>
        <source>This is a link. Save the pack on this computer first.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
