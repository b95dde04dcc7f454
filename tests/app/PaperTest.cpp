#include "app/paper/SheetMaker.h"
#include "app/wording/UserError.h"
#include "tests/support/ChooseFile.h"
#include "tests/support/Sandbox.h"
#include "tests/support/Suite.h"
#include "ui/paper/DiagramDialog.h"

#include <QMimeData>
#include <QProgressDialog>

using namespace noughts;
using namespace noughts::test;

class PaperTest : public QObject {
    Q_OBJECT

    static void saveAs(WindowDriver& app, const QString& path)
    {
        app.pushTask("Save…");
        answerFileDialog(app, path);
    }

private slots:
    void init() { m_sandbox.emplace(); }

    void aDiagramHasTheStudysLabelsAndIsSaved()
    {
        writeFile(m_sandbox->path("a.sgf"), "(;GM[4]SZ[15];B[hh];W[ii]LB[jj:Q])");
        WindowDriver app({m_sandbox->path("a.sgf")});
        app.pushTask("Diagram");
        app.window().findChild<DiagramDialog*>()->findChild<QLineEdit*>()->setText("Why?");
        app.pushTask("Cropped");
        saveAs(app, m_sandbox->path("a.svg"));
        QCOMPARE(app.window().notice().message(), "Saved as a.svg.");
        const QByteArray svg = readFile(m_sandbox->path("a.svg"));
        QVERIFY(svg.contains(">Q<") && svg.contains(">Why?<") && !svg.contains(">15<"));

        // The style is remembered, and a file is not replaced without a question.
        app.settle();
        app.choose("Diagram");
        QVERIFY(app.button("Cropped")->isChecked());
        saveAs(app, m_sandbox->path("a.svg"));
        QCOMPARE(readFile(m_sandbox->path("a.svg")), svg);
        app.pushTask("Replace");
        QVERIFY(!readFile(m_sandbox->path("a.svg")).contains("Why?"));
    }

    void aDiagramIsCopied()
    {
        WindowDriver app(twoPeople("3x3 b2"));
        app.choose("Diagram");
        app.pushTask("Copy");
        QVERIFY(QApplication::clipboard()->image().width() > 1000);
        QVERIFY(QApplication::clipboard()->mimeData()->hasFormat("image/svg+xml"));
    }

    void problemsAreSetUpsOrOpenGames()
    {
        const GameSource source =
            GameSource::ofText("(;GM[4]SZ[15]AB[hh][ih][jh]AW[aa][ac]C[Find it];B[kh];W[lh])"
                               "(;GM[4]SZ[15];B[hh];W[aa])"
                               "(;GM[4]SZ[15])"
                               "(;GM[4]SZ[15](;AB[cc]AW[dd])(;AB[ee]AW[ff]))");
        const std::vector<Problem> problems = Problems::of(source);
        QCOMPARE(problems.size(), 4U);
        QCOMPARE(problems[0].comment, "Find it");
        QCOMPARE(problems[0].line, (std::vector{cellOf("k8"), cellOf("l8")}));
        QCOMPARE(textOf(problems[1].game.board()), "15x15:5 h8 a15");
        QCOMPARE(problems[3].game.board().at(cellOf("e11")), Mark::X);
        QVERIFY(Problems::leftOut(source, problems).endsWith(": 1."));
        QVERIFY_THROWS_EXCEPTION(UserError, Problems::of(GameSource::ofText("3x3 a1 b1 a2 b2 a3")));

        Judge judge;
        Rng random(1);
        SheetMaker maker(judge, random);
        Budget budget({.nodes = 5000}, {});
        const ProblemSheet::Entry solved = maker.entryFor(problems[0], 1, budget);
        QVERIFY(solved.problem.caption.endsWith("to play and win. Find it"));
        QCOMPARE(solved.solution.caption, "k8 l8 g8");
        const ProblemSheet sheet{.entries = {solved, maker.entryFor(problems[1], 2, budget)}};
        QCOMPARE(SheetMaker::shortfall(sheet, 2),
                 "These problems have no solution on the sheet: 2.");
    }

    void aSetUpThatCouldHaveBeenPlayedKeepsItsSolutionApart()
    {
        const Problem problem =
            Problems::of(
                GameSource::ofText(
                    "(;GM[4]SZ[15]AB[hh][ih][jh]AW[aa][ac][ae]C[Find it];B[kh];W[lh];B[gh])"))
                .at(0);
        QCOMPARE(problem.game.board().markCount(), 6);
        QCOMPARE(problem.line.size(), 3U);
        QCOMPARE(problem.comment, "Find it");
    }

    void aSheetIsMadeOfAFile()
    {
        writeFile(m_sandbox->path("week.txt"), "3x3 a1 b1 a2 b2\n3x3 b2 b1\n");
        WindowDriver app(twoPeople());
        app.choose("New Study");
        chooseFile(app, "Sheet From a File", m_sandbox->path("week.txt"));
        saveAs(app, m_sandbox->path("week"));
        QTRY_COMPARE(app.window().notice().message(), "Saved as week.pdf.");
        QCOMPARE(readFile(m_sandbox->path("week.pdf")).count("/Type /Page\n"), 2);
    }

    void aCancelledSheetWritesNothing()
    {
        WindowDriver app(twoPeople("renju"));
        app.choose("New Study");
        app.choose("Sheet of New Puzzles");
        saveAs(app, m_sandbox->path("new.pdf"));
        QVERIFY(!app.canChoose("Sheet of New Puzzles"));
        app.window().findChild<QProgressDialog*>()->findChild<QPushButton*>()->click();
        app.settle();
        QVERIFY(app.canChoose("Sheet of New Puzzles"));
        QVERIFY(!app.window().findChild<QProgressDialog*>());
        QVERIFY(!QFile::exists(m_sandbox->path("new.pdf")));
    }

    void theTerminalDrawsEachFormat()
    {
        for (const auto& [name, start] :
             {std::pair{"a.svg", "<?xml"}, {"a.PDF", "%PDF"}, {"a.png", "\x89PNG"}}) {
            const ProgramRun run = cli({"convert", "h8 i9 j9", m_sandbox->path(name), "--moves",
                                        "2", "--caption", "Žofie", "--hide", "coordinates"});
            QCOMPARE(run.err, "");
            QVERIFY(readFile(m_sandbox->path(name)).startsWith(start));
        }
        const QByteArray svg = readFile(m_sandbox->path("a.svg"));
        QVERIFY(svg.contains(">Žofie<") && svg.contains(">2<") && !svg.contains(">3<"));
        QCOMPARE(cli({"convert", "h8", m_sandbox->path("b.sgf"), "--crop"}).status, 2);
        QCOMPARE(cli({"convert", "h8", m_sandbox->path("b.svg"), "--hide", "stones"}).status, 2);
        QCOMPARE(cli({"sheet", "3x3", m_sandbox->path("b.svg")}).status, 2);
        QVERIFY(!QFile::exists(m_sandbox->path("b.svg")));

        const ProgramRun run =
            cli({"sheet", "3x3", m_sandbox->path("b.pdf"), "--count", "3", "--each", "2",
                 "--rating", "600", "--nodes", "20000", "--seed", "1", "--json"});
        QCOMPARE(run.json()["problems"].toInt(), 3);
        QCOMPARE(readFile(m_sandbox->path("b.pdf")).count("/Type /Page\n"), 3);
    }

private:
    std::optional<Sandbox> m_sandbox;
};

NOUGHTS_TEST(PaperTest)
#include "PaperTest.moc"
