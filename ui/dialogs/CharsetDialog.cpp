#include "ui/dialogs/CharsetDialog.h"

#include "ui/dialogs/DialogParts.h"
#include "ui/style/Labels.h"

#include <QGridLayout>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>

namespace noughts {
namespace {

QListWidget* makeCharsetList(const QString& present)
{
    const QList<std::pair<QString, QStringList>> groups{
        {"Unicode", {"UTF-8"}},
        {CharsetDialog::tr("Western European"), {"windows-1252", "ISO-8859-1"}},
        {CharsetDialog::tr("Central European"), {"windows-1250", "ISO-8859-2"}},
        {CharsetDialog::tr("Baltic"), {"windows-1257"}},
        {CharsetDialog::tr("Cyrillic"), {"windows-1251", "KOI8-R", "IBM866"}},
        {CharsetDialog::tr("Chinese"), {"GB18030", "Big5"}},
        {CharsetDialog::tr("Japanese"), {"Shift_JIS", "EUC-JP"}},
        {CharsetDialog::tr("Korean"), {"EUC-KR"}},
        {CharsetDialog::tr("Vietnamese"), {"windows-1258"}},
        {{}, {"windows-1253", "windows-1254", "windows-1255", "windows-1256", "TIS-620"}}};
    auto* list = new QListWidget;
    const auto add = [&](const QString& group, const QString& name) {
        auto* item = new QListWidgetItem(group.isEmpty() ? name : group + " (" + name + ')', list);
        item->setData(Qt::UserRole, name);
        if (name.compare(present, Qt::CaseInsensitive) == 0)
            list->setCurrentItem(item);
    };
    for (const auto& [group, names] : groups) {
        for (const QString& name : names)
            add(group, name);
    }
    if (!list->currentItem())
        add({}, present);
    list->setSizeAdjustPolicy(QAbstractScrollArea::AdjustToContents);
    list->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    return list;
}

} // namespace

CharsetDialog::CharsetDialog(const QString& fileName, const QString& button, const QString& present,
                             QWidget* parent)
    : QDialog(parent),
      m_list(makeCharsetList(present)),
      m_text(new QPlainTextEdit),
      m_problem(plainLabel())
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Charset of %1").arg(fileName));
    m_text->setReadOnly(true);
    m_text->setTabChangesFocus(true);
    m_problem->setWordWrap(true);
    m_problem->setMinimumHeight(2 * fontMetrics().lineSpacing());
    QDialogButtonBox* buttons = makeOkAndCancel(*this, button);

    auto* grid = new QGridLayout(this);
    grid->setSpacing(12);
    const auto addColumn = [grid](int column, const QString& heading, QWidget* widget) {
        auto* label = new QLabel(heading);
        label->setBuddy(widget);
        widget->setAccessibleName(QString(heading).remove(u'&'));
        grid->addWidget(label, 0, column);
        grid->addWidget(widget, 1, column);
    };
    addColumn(0, tr("&Charset"), m_list);
    addColumn(1, tr("&Preview"), m_text);
    grid->addWidget(m_problem, 2, 0, 1, 2);
    grid->addWidget(buttons, 3, 0, 1, 2);
    grid->setRowStretch(1, 1);
    resize(fontMetrics().averageCharWidth() * 90, fontMetrics().lineSpacing() * 27);

    m_choosing = buttons->button(QDialogButtonBox::Ok);
    connect(m_list, &QListWidget::currentRowChanged, this, &CharsetDialog::pointed);
    connect(m_list, &QListWidget::itemDoubleClicked, m_choosing, &QPushButton::click);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] {
        accept();
        emit chosen(charset());
    });
    m_list->setFocus();
}

QString CharsetDialog::charset() const
{
    return m_list->currentItem()->data(Qt::UserRole).toString();
}

void CharsetDialog::display(const Preview& preview)
{
    m_text->setPlainText(preview.text);
    m_problem->setText(preview.problem);
    m_choosing->setEnabled(preview.canBeChosen);
}

} // namespace noughts
