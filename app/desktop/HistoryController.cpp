#include "app/desktop/HistoryController.h"

#include "app/wording/GameWords.h"

namespace noughts {

HistoryController::HistoryController(const Workspace& workspace, QObject* parent)
    : Controller(workspace, parent), m_model(archive())
{
    connect(commands().history, &QAction::triggered, this, &HistoryController::showHistory);
    connect(&archive(), &Archive::warningChanged, &window().storeWarning(), &NoticeBar::setMessage);
    window().storeWarning().setMessage(archive().warning());
}

void HistoryController::showHistory()
{
    m_dialog = std::make_unique<HistoryDialog>(&m_model, &window());
    HistoryDialog* dialog = m_dialog.get();
    connect(dialog, &HistoryDialog::filterChanged, this, &HistoryController::loadRounds);
    connect(dialog, &HistoryDialog::rowShown, this,
            [this](int row) { m_dialog->setPreview(m_model.roundAt(row).game.board()); });
    connect(dialog, &HistoryDialog::openChosen, this, &HistoryController::open);
    connect(dialog, &HistoryDialog::replayChosen, this, [this](int row) {
        open(row);
        session().seek(0);
        window().moveList().setFocus();
    });
    connect(dialog, &HistoryDialog::reviewChosen, this, [this](int row) {
        open(row);
        commands().review->trigger();
    });
    connect(dialog, &HistoryDialog::deleteChosen, this, &HistoryController::remove);
    archive().flush();
    loadRounds();
    loadTotals();
    dialog->open();
}

void HistoryController::loadRounds()
{
    m_model.load(
        {static_cast<history::Filter::Kind>(m_dialog->filterKind()), m_dialog->filterWords()});
    m_dialog->showFirstRow();
}

void HistoryController::loadTotals()
{
    QList<QStringList> rows;
    archive().read([&](const Database& store) {
        for (const history::Totals& each : history::totals(store)) {
            rows.append(QStringList{GameWords::level(each.level)});
            for (const int count :
                 {each.wins, each.draws, each.losses, each.streak, each.bestStreak})
                rows.last() << QLocale().toString(count);
        }
    });
    m_dialog->setTotals(rows);
}

void HistoryController::open(int row)
{
    Round round = m_model.roundAt(row);
    m_dialog->accept();
    if (round.id == session().round().id)
        return;
    // A finished round opens as a copy, so that playing on from it leaves the original as it was.
    if (round.result() != Result::Open)
        round.game.seek(round.game.length());
    bool wasShared = false;
    for (Participant* player : {&round.players.x, &round.players.o}) {
        if (player->isRemote) {
            *player = {.isSecond = true, .alias = player->givenName()};
            wasShared = true;
        }
    }
    if (round.result() != Result::Open || wasShared || !archive().claim(round))
        round = Round::from(round.game, round.players);
    session().resume(round);
}

void HistoryController::remove(const QList<int>& rows)
{
    QList<QUuid> ids;
    for (const int row : rows)
        ids << m_model.roundAt(row).id;
    if (ids.contains(session().round().id))
        session().nextRound();
    archive().remove(ids);
    session().refreshScore();
    loadRounds();
    loadTotals();
}

} // namespace noughts
