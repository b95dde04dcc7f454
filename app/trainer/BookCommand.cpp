#include "app/trainer/Commands.h"
#include "app/wording/UserError.h"
#include "engine/games/gravity/book/BookMaker.h"

#include <QFile>

namespace noughts::trainer {
namespace {

void declareBook(Arguments& arguments)
{
    arguments.addPositional("FILE", "The book to make, or to add to.");
    arguments.addOption("values", "The value of every position with up to N marks.", "N");
    arguments.addOption("scores", "The exact score of every position with up to N marks.", "N");
    arguments.addOption("lines", "All that a player who keeps to the book meets, up to N marks.",
                        "N");
    arguments.addOption("hard", "Every position with up to N marks that is slow to solve.", "N");
    arguments.addOption("memory", "For the solver's table (default 2048).", "MiB");
}

void runBook(const Arguments& arguments)
{
    if (arguments.positionals().size() != 1)
        throw UserError("Name one file for the book.");
    const auto marks = [&](const QString& name) {
        return static_cast<int>(arguments.number(name, 0, gravity::Book::mostMarks).value_or(-1));
    };
    const gravity::BookPlan plan{marks("scores"), marks("values"), marks("lines"), marks("hard")};
    const auto memory =
        static_cast<std::size_t>(arguments.number("memory", 1, 65'536).value_or(2048)) << 20;

    QFile file(arguments.positionals().first());
    const auto require = [&](bool hasWorked) {
        if (!hasWorked)
            throw UserError(file.fileName() + ": " + file.errorString());
    };
    require(file.open(QIODevice::ReadWrite));
    gravity::Book book;
    const QByteArray text = file.readAll();
    book.read(text.toStdString());
    if (!text.isEmpty() && !text.endsWith('\n'))
        require(file.putChar('\n'));
    gravity::extendBook(book, plan, memory, [&](const std::string& line) {
        require(file.write(line.c_str()) == std::ssize(line) && file.flush());
    });
}

} // namespace

TrainerCommand bookCommand()
{
    return {"book", "Solve the first moves of Gravity on 7x6.", declareBook, runBook};
}

} // namespace noughts::trainer
