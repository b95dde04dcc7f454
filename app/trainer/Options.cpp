#include "app/trainer/Options.h"

#include "app/wording/UserError.h"
#include "engine/games/rows/nnue/LargeEvaluator.h"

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
    const Rules rules = arguments.rules().value_or(Rules::gomoku());
    if (!isRowGame(rules))
        throw UserError(
            QString("The networks do not play %1.").arg(QString::fromUtf8(rules.traits().name)));
    return rules;
}

QByteArray contentsOf(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw UserError(path + ": " + file.errorString());
    return file.readAll();
}

SearchProfile profileOf(const QString& weights)
{
    if (weights == "small")
        return SearchProfile::ofSmallNetwork();
    SearchProfile profile = SearchProfile::strongest();
    profile.longestLine = Rules::maxSide;
    if (weights.isEmpty() || weights == "large")
        return profile;

    const QByteArray contents = contentsOf(weights);
    const auto bytes =
        std::make_shared<std::vector<std::uint8_t>>(contents.begin(), contents.end());
    try {
        profile.makeEvaluation = [bytes, file = WeightFile(*bytes)](const PatternBoard& board) {
            return std::make_unique<LargeEvaluator>(file, board);
        };
    } catch (const std::invalid_argument& fault) {
        throw UserError(weights + ": " + fault.what());
    }
    return profile;
}

} // namespace noughts::trainer
