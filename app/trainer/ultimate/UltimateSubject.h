#pragma once

#include "app/trainer/Subject.h"
#include "engine/games/ultimate/Network.h"

namespace noughts::trainer {

/// `weights` is as Subject::contender() takes it.
std::shared_ptr<const ultimate::Network> ultimateNetworkOf(const QString& weights);

} // namespace noughts::trainer
