#include "app/trainer/Knobs.h"

#include "app/wording/UserError.h"

namespace noughts {

QJsonObject toJson(const Knobs& knobs)
{
    QJsonObject numbers;
    for (const Knob& knob : knobs)
        numbers[knob.name] = knob.value;
    return numbers;
}

Knobs amended(Knobs knobs, const QJsonObject& numbers)
{
    for (const QString& name : numbers.keys()) {
        const auto knob = std::ranges::find(knobs, name, &Knob::name);
        if (knob == knobs.end())
            throw UserError(QString("The search has no number called \"%1\".").arg(name));
        const auto value = static_cast<float>(numbers[name].toDouble());
        if (!numbers[name].isDouble() || value < knob->least || value > knob->most)
            throw UserError(QString("%1 takes a number from %2 to %3.")
                                .arg(name)
                                .arg(knob->least)
                                .arg(knob->most));
        knob->value = value;
    }
    return knobs;
}

} // namespace noughts
