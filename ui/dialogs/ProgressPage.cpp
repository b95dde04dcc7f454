#include "ui/dialogs/ProgressPage.h"

#include "ui/panels/RatingChart.h"
#include "ui/style/Labels.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QShowEvent>

namespace noughts {

ProgressPage::ProgressPage(QWidget* parent)
    : QWidget(parent),
      m_emptyNote(mutedLabel(tr("Finish a few rounds, and your progress will show here."))),
      m_heading(boldLabel(1.4)),
      m_trend(plainLabel()),
      m_chart(new RatingChart),
      m_caption(plainLabel())
{
    m_subjects->setAccessibleName(tr("Player and board"));
    m_subjects->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_emptyNote->setAlignment(Qt::AlignCenter);
    m_heading->setObjectName("rating");
    m_trend->setObjectName("trend");
    for (QLabel* label : {m_emptyNote, m_trend, m_caption})
        label->setWordWrap(true);
    m_mistakes->setObjectName("mistakes");
    m_mistakes->setAccessibleName(tr("Usual mistakes"));
    m_mistakes->setHeaderLabels({tr("Mistake"), tr("Times")});
    m_mistakes->setRootIsDecorated(false);
    m_mistakes->header()->setSectionsMovable(false);
    m_mistakes->header()->setStretchLastSection(false);
    m_mistakes->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_mistakes->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    QLabel* mistakesHeading = boldLabel(1.4);
    mistakesHeading->setText(m_mistakes->accessibleName());

    auto* grid = new QGridLayout(m_body);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(24);
    grid->setVerticalSpacing(10);
    grid->addWidget(m_subjects, 0, 0, 1, 2, Qt::AlignLeft);
    grid->addWidget(m_heading, 1, 0);
    grid->addWidget(m_trend, 2, 0, Qt::AlignTop);
    grid->addWidget(m_chart, 3, 0);
    grid->addWidget(mistakesHeading, 1, 1);
    grid->addWidget(m_caption, 2, 1, Qt::AlignTop);
    grid->addWidget(m_mistakes, 3, 1);
    grid->setColumnStretch(0, 3);
    grid->setColumnStretch(1, 2);
    grid->setRowStretch(3, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 16, 16, 16);
    layout->addWidget(m_emptyNote, 1);
    layout->addWidget(m_body, 1);
    auto* close = new QPushButton(tr("Close"));
    layout->addWidget(close, 0, Qt::AlignRight | Qt::AlignBottom);
    connect(close, &QPushButton::clicked, this, &ProgressPage::closed);
    m_emptyNote->hide();
    m_body->hide();
    connect(m_subjects, &QComboBox::activated, this, &ProgressPage::subjectChosen);
}

void ProgressPage::setSubjects(const QStringList& subjects)
{
    m_subjects->clear();
    m_subjects->addItems(subjects);
    m_emptyNote->setVisible(subjects.isEmpty());
    m_body->setVisible(!subjects.isEmpty());
}

void ProgressPage::setRating(const QString& heading, const QString& trend,
                             const QList<double>& ratings)
{
    m_heading->setText(heading);
    m_trend->setText(trend);
    m_chart->setRatings(ratings);
    m_chart->setVisible(!ratings.isEmpty());
    m_chart->setAccessibleName(heading + ". " + trend);
}

void ProgressPage::setMistakes(const QString& caption, const QList<QStringList>& rows)
{
    m_caption->setText(caption);
    m_mistakes->clear();
    for (const QStringList& row : rows)
        m_mistakes->addTopLevelItem(new QTreeWidgetItem(row));
}

void ProgressPage::showEvent(QShowEvent* event)
{
    if (!event->spontaneous())
        emit shown();
}

} // namespace noughts
