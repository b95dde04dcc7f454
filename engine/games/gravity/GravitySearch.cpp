#include "engine/games/gravity/GravitySearch.h"

#include "engine/games/gravity/GravityGlance.h"

namespace noughts::gravity {
namespace {

class GravitySearch final : public SearchMethods {
public:
    std::unique_ptr<Glance> glanceAt(const Board& board) const override
    {
        return std::make_unique<GravityGlance>(board);
    }
};

} // namespace
} // namespace noughts::gravity

const noughts::SearchMethods& noughts::gravitySearch()
{
    static const gravity::GravitySearch methods;
    return methods;
}
