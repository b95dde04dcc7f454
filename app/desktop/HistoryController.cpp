#include "app/desktop/HistoryController.h"

#include "app/activities/TableScene.h"
#include "app/wording/GameWords.h"
#include "ui/dialogs/Confirm.h"

namespace noughts {

using Use = HistoryDialog::Use;

HistoryController::HistoryController(MainWindow& window, Activities& activities, Store& store,
                                     People& people, QObject* parent)
    : QObject(parent),
      m_window(window),
      m_activities(activities),
      m_store(store),
      m_people(people),
      m_model(store)
{
    connect(m_window.commands().history, &QAction::triggered, this,
            &HistoryController::showHistory);
    connect(&m_model, &HistoryModel::dataChanged, this, &HistoryController::showPreview);
    m_typing.setSingleShot(true);
    m_typing.setInterval(std::chrono::milliseconds(120));
    connect(&m_typing, &QTimer::timeout, this, [this] { search(true); });
    connect(&m_store, &Store::outdated, this, [this] {
        if (m_dialog && m_dialog->isVisible())
            search(false);
    });
}

void HistoryController::showHistory()
{
    m_dialog.reset();
    m_model.setRounds({});
    m_dialog = std::make_unique<HistoryDialog>(&m_model, &m_window);
    HistoryDialog* dialog = m_dialog.get();
    connect(dialog, &HistoryDialog::filterChanged, this, [this] {
        m_search.request_stop();
        m_dialog->showSearching();
        m_typing.start();
    });
    connect(dialog, &HistoryDialog::currentRowChanged, this, &HistoryController::showPreview);
    connect(dialog, &HistoryDialog::useChosen, this, &HistoryController::use);
    connect(dialog, &HistoryDialog::deleteChosen, this, &HistoryController::askToDelete);
    connect(dialog, &QDialog::finished, this, [this] {
        m_search.request_stop();
        m_typing.stop();
    });
    search(true);
    emit dialogCreated(*dialog);
    dialog->open();
}

void HistoryController::search(bool selectsFirst)
{
    m_search.request_stop();
    m_search = {};
    m_dialog->showSearching();
    const history::Filter filter{static_cast<history::Filter::Kind>(m_dialog->filterKind()),
                                 m_dialog->filterWords()};
    const std::stop_token stop = m_search.get_token();
    const auto list = [filter, stop](const Database& store) {
        return history::list(store, filter, stop);
    };
    const auto addUp = [filter, stop](const Database& store) {
        return history::totals(store, filter, stop);
    };
    whenReady(m_store.query(list), m_dialog.get(), [=, this](const auto& ids) {
        if (stop.stop_requested())
            return;
        m_model.setRounds(ids.value);
        m_dialog->showRounds(selectsFirst, ids.problem);
        m_dialog->setWarning(m_store.isFailing() ? m_store.warning() : QString());
        // Asked for only now, so that the first page of rounds does not wait behind it.
        whenReady(m_store.query(addUp), m_dialog.get(), [this, stop](const auto& totals) {
            if (!stop.stop_requested())
                showTotals(totals.value);
        });
    });
}

void HistoryController::showTotals(const QList<history::Totals>& totals)
{
    QList<QStringList> rows;
    for (const history::Totals& each : totals) {
        const Lineup players = m_people.named(each.players);
        rows.append({HistoryModel::nameOf(players, players.first, {each.rules}),
                     HistoryModel::nameOf(players, opponent(players.first), {each.rules}),
                     GameWords::board(each.rules)});
        for (const int count : {each.wins, each.draws, each.losses, each.streak, each.bestStreak})
            rows.last() << QLocale().toString(count);
    }
    m_dialog->setTotals(rows);
}

void HistoryController::showPreview()
{
    std::optional<HistoryDialog::Preview> preview;
    if (const auto round = currentRound())
        preview = {.board = round->contest.game.board(),
                   .hasEnded = round->contest.declared.isOver(),
                   .canReview = round->contest.game.cursor() > 0,
                   .canContinue = !round->ending().isOver() && !round->players.hasRemote()};
    m_dialog->setPreview(preview);
}

std::optional<Round> HistoryController::currentRound() const
{
    const int row = m_dialog->currentRow();
    return row < 0 ? std::nullopt : m_model.roundAt(row);
}

void HistoryController::use(Use use)
{
    const Round round = currentRound().value();
    m_dialog->accept();
    if (use == Use::Continue) {
        continueRound(round.id);
        return;
    }
    GameCopy copy = copyOf(round);
    if (use == Use::Review) {
        m_activities.review(copy, round.id);
    } else if (use == Use::Replay) {
        copy.record.game.seek(0);
        m_activities.open(tr("From History"), copy, round.id).replay();
    } else {
        m_activities.open(tr("From History"), copy, round.id);
    }
}

void HistoryController::continueRound(const QUuid& id)
{
    if (m_activities.returnToPlay().round().id == id)
        return;
    whenReady(m_store.claimRound(id), this, [this](Store::Claim claim) {
        auto& [round, isOurs] = claim;
        if (!isOurs || round->ending().isOver()) {
            if (isOurs)
                m_store.release(round->id);
            m_window.notice().setMessage(tr("Another window has taken up that round."));
            return;
        }
        round->players = m_people.named(round->players);
        m_activities.play().continueRound(*round);
    });
}

void HistoryController::askToDelete(const QItemSelection& rows)
{
    QList<QUuid> ids;
    for (const QItemSelectionRange& range : rows)
        ids += m_model.ids().mid(range.top(), range.height());
    confirm(m_dialog.get(),
            tr("Delete %Ln round(s) for good, and from the score?", nullptr,
               static_cast<int>(ids.size())),
            tr("&Delete"), [this, ids] {
                m_activities.play().forget(ids);
                m_store.submit({change::RemoveRounds{ids}});
                m_activities.play().refreshRecord();
                // Nothing is selected afterwards, so that a second Delete has nothing to take.
                search(false);
            });
}

} // namespace noughts
