#pragma once

#include <QComboBox>
#include <QLabel>
#include <QTreeWidget>

namespace noughts {

class RatingChart;

/// How one person is getting on with one board: a rating with its trend, and their usual mistakes.
class ProgressPage final : public QWidget {
    Q_OBJECT

public:
    explicit ProgressPage(QWidget* parent = nullptr);

    /// Each is a person and a board. With none, the page says so.
    void setSubjects(const QStringList& subjects);
    /// `ratings` has the one before the first round too.
    void setRating(const QString& heading, const QString& trend, const QList<double>& ratings);
    /// Each row: a kind of mistake, and how often it was made.
    void setMistakes(const QString& caption, const QList<QStringList>& rows);

signals:
    void shown();
    void closed();
    void subjectChosen(int index);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QComboBox* m_subjects = new QComboBox;
    QLabel* m_emptyNote;
    QWidget* m_body = new QWidget;
    QLabel* m_heading;
    QLabel* m_trend;
    RatingChart* m_chart;
    QLabel* m_caption;
    QTreeWidget* m_mistakes = new QTreeWidget;
};

} // namespace noughts
