#pragma once

#include "app/options/Arguments.h"

namespace noughts::trainer {

struct Command {
    const char* name;
    const char* summary;
    void (*declare)(Arguments&);
    void (*run)(const Arguments&);
};

// learning/train.py and its test call these three.
Command playCommand();
Command batchesCommand();
Command judgeCommand();

Command tuneCommand();
Command compareCommand();

} // namespace noughts::trainer
