#include "ui/sheets/GamePicker.h"

#include "ui/dialogs/RulesDialog.h"
#include "ui/sheets/PictureCard.h"
#include "ui/sheets/Sheet.h"

namespace noughts {
namespace {

bool holdsGame(const QList<GameChoice>& games, const GameChoice& wanted)
{
    return std::ranges::any_of(
        games, [&](const GameChoice& game) { return game.isFor({wanted.rules, wanted.opening}); });
}

} // namespace

GamePicker::GamePicker(const Terms& terms) : m_chosen(GameChoice::of(terms.rules, terms.opening))
{
    auto* featured = new CardGrid(5.5, 10);
    auto* links = new QHBoxLayout;
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addLayout(featured);
    layout->addLayout(links);
    layout->addLayout(m_more);

    for (const GameChoice& game : GameChoice::featured())
        addCard(*featured, game);
    for (const auto& [text, shelf] :
         {std::pair{tr("Club rules…"), Shelf::Clubs}, {tr("Other boards…"), Shelf::Boards}}) {
        links->addWidget(linkButton(text, this, [this, wanted = shelf] {
            unfold(m_shelf == wanted ? Shelf::None : wanted);
        }));
    }
    links->addWidget(linkButton(tr("Custom board…"), this, [this] { askForRules(); }));
    links->setSpacing(16);
    links->addStretch();
    choose(m_chosen);
}

void GamePicker::addCard(CardGrid& grid, const GameChoice& game)
{
    auto* card = new PictureCard(game.name, &grid == m_more ? Qt::Horizontal : Qt::Vertical);
    card->setBoard(game.picture());
    card->setCaption(game.caption);
    card->setCheckable(true);
    m_cards.addButton(card);
    card->setChecked(game.isFor({m_chosen.rules, m_chosen.opening}));
    grid.addWidget(card);
    if (card->isChecked() && !focusProxy())
        setFocusProxy(card);
    connect(card, &PictureCard::clicked, this, [this, game] {
        m_chosen = game;
        emit changed();
    });
}

void GamePicker::choose(const GameChoice& game)
{
    m_chosen = game;
    if (holdsGame(GameChoice::featured(), game)) {
        const auto cards = m_cards.buttons();
        (*std::ranges::find(cards, game.name, &QAbstractButton::text))->setChecked(true);
        return;
    }
    if (!holdsGame(GameChoice::ofClubs() + GameChoice::otherBoards(), game))
        m_custom = game;
    unfold(holdsGame(GameChoice::ofClubs(), game) ? Shelf::Clubs : Shelf::Boards);
}

void GamePicker::unfold(Shelf shelf)
{
    m_shelf = shelf;
    QList<GameChoice> games;
    if (shelf != Shelf::None)
        games = shelf == Shelf::Clubs ? GameChoice::ofClubs() : GameChoice::otherBoards();
    if (shelf == Shelf::Boards && m_custom)
        games << *m_custom;
    // The chosen game is always in sight.
    if (!holdsGame(GameChoice::featured() + games, m_chosen))
        games << m_chosen;
    m_more->clear();
    for (const GameChoice& game : std::as_const(games))
        addCard(*m_more, game);
    emit changed();
}

void GamePicker::askForRules()
{
    auto* dialog = new RulesDialog({m_chosen.rules, m_chosen.opening}, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        choose(GameChoice::of(dialog->terms().rules, dialog->terms().opening));
        emit changed();
    });
    dialog->open();
}

} // namespace noughts
