# The words for each game, which the terminal needs too.
noughts_library(noughts_variant_words
    SOURCES words/RegionWords.cpp words/VariantWords.cpp LINKS engine Qt6::Core)

noughts_library(noughts_ui
    SOURCES
        Actions.cpp Announcer.cpp MainWindow.cpp Page.cpp ToolBar.cpp
        board/BoardDelegate.cpp board/BoardFrame.cpp board/BoardModel.cpp board/BoardView.cpp
        board/Celebration.cpp board/CellPainter.cpp board/FoulPainter.cpp board/MarkCellPainter.cpp
        board/MarkShape.cpp board/NotePainter.cpp board/StoneCellPainter.cpp
        board/ColumnCellPainter.cpp board/Disc.cpp board/DropLane.cpp board/RegionCellPainter.cpp
        dialogs/AskDialog.cpp dialogs/ClockDialog.cpp dialogs/ClubRulesPage.cpp dialogs/Confirm.cpp
        dialogs/DialogParts.cpp dialogs/HelpDialog.cpp dialogs/HistoryDialog.cpp
        dialogs/HowToPlayPage.cpp dialogs/Lesson.cpp dialogs/LessonPage.cpp dialogs/MoreGamesPage.cpp
        dialogs/CharsetDialog.cpp dialogs/PickList.cpp dialogs/ProgressPage.cpp dialogs/PosterDialog.cpp dialogs/RulesDialog.cpp
        panels/ChanceGraph.cpp panels/ClockLabel.cpp panels/MoveDelegate.cpp panels/MoveList.cpp
        panels/EnginePanel.cpp panels/NameField.cpp panels/TreeModel.cpp panels/TreePanel.cpp
        panels/NoticeBar.cpp panels/PanelArea.cpp panels/PlayerCard.cpp panels/Scoreboard.cpp
        panels/PosterCard.cpp panels/RatingChart.cpp panels/StatusPanel.cpp panels/TaskPanel.cpp
        sound/Sounds.cpp sound/SoundThread.cpp sound/Speaker.cpp sound/Tune.cpp
        style/Card.cpp style/FlatStyle.cpp style/Icons.cpp style/Labels.cpp style/Theme.cpp
    LINKS noughts_resources noughts_variant_words Qt6::Svg Qt6::Widgets)

# sound/Speaker.cpp loads SDL at the first sound. Linked, it would bring 31 more libraries into every start.
find_path(SDL2_INCLUDE_DIR SDL_audio.h PATH_SUFFIXES SDL2 REQUIRED)
target_include_directories(noughts_ui SYSTEM PRIVATE ${SDL2_INCLUDE_DIR})
