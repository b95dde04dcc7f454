#include "app/trainer/TuningText.h"

#include "app/wording/UserError.h"

namespace noughts {

std::span<const Knob> knobs()
{
    static constexpr auto all = std::to_array<Knob>({
        {"defenceCost", &Tuning::defenceCost, 0.15F, 0, 1.5F},
        {"forcingCost", &Tuning::forcingCost, 0.2F, 0, 2},
        {"counterCost", &Tuning::counterCost, 0.2F, 0, 2},
        {"firstDiscount", &Tuning::firstDiscount, 0.12F, 0, 0.6F},
        {"reductionBase", &Tuning::reductionBase, 0.25F, 0.3F, 3},
        {"reductionPerDepth", &Tuning::reductionPerDepth, 0.03F, -0.03F, 0.3F},
        {"freeSurprise", &Tuning::freeSurprise, 0.35F, 0, 4},
        {"extension", &Tuning::extension, 0.12F, -0.3F, 0.45F},
        {"leastDepth", &Tuning::leastDepth, 0.4F, -2, 2},
        {"newNodeReduction", &Tuning::newNodeReduction, 0.4F, 0, 2.5F},
        {"reductionAbove", &Tuning::reductionAbove, 0.25F, 0, 2},
        {"reductionBelow", &Tuning::reductionBelow, 0.25F, 0, 2},
        {"threatExtension", &Tuning::threatExtension, 0.5F, 0, 3},
        {"marginAboveBase", &Tuning::marginAboveBase, 40, -100, 400},
        {"marginAbovePerDepth", &Tuning::marginAbovePerDepth, 35, 10, 400},
        {"marginBelowBase", &Tuning::marginBelowBase, 60, -100, 600},
        {"marginBelowPerDepth", &Tuning::marginBelowPerDepth, 60, 10, 600},
        {"cutoffCaution", &Tuning::cutoffCaution, 0.25F, 0, 1},
        {"ownMerit", &Tuning::ownMerit, 0.35F, 0, 3},
        {"otherMerit", &Tuning::otherMerit, 0.25F, -1, 2},
        {"killerBonus", &Tuning::killerBonus, 0.4F, 0, 3},
        {"replyBonus", &Tuning::replyBonus, 0.4F, 0, 3},
        {"meritRate", &Tuning::meritRate, 0.01F, 0.001F, 0.05F},
    });
    return all;
}

QJsonObject toJson(const Tuning& tuning)
{
    QJsonObject numbers;
    for (const Knob& knob : knobs())
        numbers[knob.name] = tuning.*knob.member;
    return numbers;
}

Tuning amended(Tuning tuning, const QJsonObject& numbers)
{
    for (const QString& name : numbers.keys()) {
        const auto knob = std::ranges::find(knobs(), name, &Knob::name);
        if (knob == knobs().end())
            throw UserError(QString("The search has no number called \"%1\".").arg(name));
        const auto value = static_cast<float>(numbers[name].toDouble());
        if (!numbers[name].isDouble() || value < knob->least || value > knob->most)
            throw UserError(QString("%1 takes a number from %2 to %3.")
                                .arg(name)
                                .arg(knob->least)
                                .arg(knob->most));
        tuning.*knob->member = value;
    }
    return tuning;
}

} // namespace noughts
