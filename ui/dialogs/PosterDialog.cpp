#include "ui/dialogs/PosterDialog.h"

#include "ui/panels/PosterCard.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QGuiApplication>
#include <QPushButton>

namespace noughts {

PosterDialog::PosterDialog(const QString& title, const Poster& poster, QWidget* parent)
    : QDialog(parent)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    auto* card = new PosterCard;
    card->display(poster);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* copy = buttons->addButton(tr("Copy Address"), QDialogButtonBox::ActionRole);
    connect(copy, &QPushButton::clicked, this, [copy, address = poster.address] {
        QGuiApplication::clipboard()->setText(address);
        copy->setText(tr("Copied"));
    });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    setAccessibleDescription(poster.caption + u' ' + poster.address);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(card, 1);
    layout->addWidget(buttons);
    resize(QSize(34, 36) * fontMetrics().height());
}

} // namespace noughts
