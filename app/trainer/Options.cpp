#include "app/trainer/Options.h"

#include "app/wording/UserError.h"

#include <QFile>

namespace noughts::trainer {

void addPlayOptions(Arguments& arguments, int usualNodes)
{
    arguments.addOption("nodes", QString("Nodes for each move (default %1).").arg(usualNodes), "N");
    arguments.addOption("threads", "Games played at once (default 1).", "N");
    arguments.addOption("seed", "Other games come from another (default 1).", "N");
}

int countOf(const Arguments& arguments, const QString& name, int usual)
{
    const int most = name == "threads" ? 256 : 1'000'000'000;
    return static_cast<int>(arguments.number(name, 1, most).value_or(usual));
}

std::uint64_t seedOf(const Arguments& arguments)
{
    return arguments.has("seed") ? arguments.seed() : 1;
}

Rules rulesOf(const Arguments& arguments)
{
    return arguments.rules().value_or(Rules::gomoku());
}

const Subject& subjectOf(const Arguments& arguments)
{
    const Rules rules = rulesOf(arguments);
    for (const Subject* subject : {&rowSubject(), &ultimateSubject()}) {
        if (subject->plays(rules))
            return *subject;
    }
    throw UserError(
        QString("The networks do not play %1.").arg(QString::fromUtf8(rules.traits().name)));
}

QByteArray contentsOf(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw UserError(path + ": " + file.errorString());
    return file.readAll();
}

} // namespace noughts::trainer
