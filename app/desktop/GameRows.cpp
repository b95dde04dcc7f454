#include "app/desktop/GameRows.h"

#include "ui/words/SideWords.h"

#include <QBoxLayout>
#include <QDialog>
#include <QScreen>

namespace noughts {

QStringList GameRows::headings(const std::optional<Rules>& rules)
{
    const auto side = [&](Mark mark) {
        return rules ? SideWords::name(mark, *rules) : SideWords::inAnyGame(mark);
    };
    return {tr("Game"),   tr("Date"),  side(Mark::X), side(Mark::O),
            tr("Result"), tr("Moves"), tr("Opening"), tr("Tournament")};
}

QStringList GameRows::of(int number, const GameSummary& game)
{
    return {QString::number(number),
            game.date,
            game.xName,
            game.oName,
            game.score(),
            game.moves > 0 ? QString::number(game.moves) : QString(),
            game.opening,
            game.event};
}

PickList& openPickList(QWidget& window, const QString& title, const QStringList& headings,
                       int wideColumns, std::function<void(int)> picked)
{
    auto* dialog = new QDialog(&window);
    auto* list = new PickList(headings, wideColumns);
    list->allowSorting();
    list->setListName(title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    (new QVBoxLayout(dialog))->addWidget(list);
    const int width = std::max(250 + 90 * static_cast<int>(headings.size()), 420 * wideColumns);
    dialog->resize(QSize(width, 520).boundedTo(window.screen()->availableSize() * 0.9));
    QObject::connect(list, &PickList::closed, dialog, &QDialog::reject);
    QObject::connect(list, &PickList::picked, dialog, [dialog, pick = std::move(picked)](int row) {
        dialog->accept();
        pick(row);
    });
    dialog->open();
    return *list;
}

} // namespace noughts
