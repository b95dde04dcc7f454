#include "app/desktop/HistoryController.h"

#include "app/wording/GameWords.h"

namespace noughts {
namespace {

/// A finished round at its end, whichever move was last looked at.
Round asItStands(Round round)
{
    if (round.result() != Result::Open)
        round.game.seek(round.game.length());
    return round;
}

} // namespace

HistoryController::HistoryController(const Workspace& workspace, QObject* parent)
    : Controller(workspace, parent), m_model(archive())
{
    connect(commands().history, &QAction::triggered, this, &HistoryController::showHistory);
    connect(&archive(), &Archive::warningChanged, &window().storeWarning(), &NoticeBar::setMessage);
    window().storeWarning().setMessage(archive().warning());

    // A replay goes on until anything else changes the session.
    m_replay.setSingleShot(true);
    m_replay.setInterval(800);
    connect(&session(), &Session::changed, &m_replay, &QTimer::stop);
    connect(&m_replay, &QTimer::timeout, this, [this] {
        session().seek(session().game().cursor() + 1);
        if (session().game().canRedo())
            m_replay.start();
    });
}

void HistoryController::showHistory()
{
    m_dialog = std::make_unique<HistoryDialog>(&m_model, &window());
    HistoryDialog* dialog = m_dialog.get();
    connect(dialog, &HistoryDialog::filterChanged, this, &HistoryController::loadRounds);
    connect(dialog, &HistoryDialog::rowShown, this, [this](int row) {
        m_dialog->setPreview(asItStands(m_model.roundAt(row)).game.board());
    });
    connect(dialog, &HistoryDialog::openChosen, this, &HistoryController::open);
    connect(dialog, &HistoryDialog::replayChosen, this, [this](int row) {
        open(row);
        session().seek(0);
        window().moveList().setFocus();
        m_replay.start();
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
    Round round = asItStands(m_model.roundAt(row));
    m_dialog->accept();
    if (round.id == session().round().id)
        return;
    const Lineup players = round.players;
    const Mark resigned = round.resigned;
    for (const Mark mark : {Mark::X, Mark::O}) {
        if (players[mark].isRemote)
            round.players[mark] = {.isSecond = true, .alias = GameWords::name(players, mark)};
    }
    // A finished round opens as a copy, so that playing on from it leaves the original as it was.
    if (round.result() != Result::Open)
        round = {
            .game = round.game, .players = round.players, .standing = Round::Standing::Imported};
    else if (players.hasRemote() || !archive().claim(round))
        round = Round::from(round.game, round.players);
    session().resume(round);
    if (resigned != Mark::None)
        window().notice().setMessage(tr("%1 resigned here.").arg(GameWords::mark(resigned)));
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
