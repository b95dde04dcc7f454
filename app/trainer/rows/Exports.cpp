// What learning/rows/course.py calls, through ctypes.

#include "app/trainer/rows/Course.h"

#include <map>

using namespace noughts;
using trainer::Course;
using trainer::Trunk;

extern "C" {

const char* architectureName()
{
    return architecture::name.data();
}

/// Gives -1 for a name that it does not know.
int architectureSize(const char* wanted)
{
    using namespace architecture;
    const std::map<std::string_view, int> sizes{
        {"view", view},
        {"hidden", hidden},
        {"deep", deep},
        {"roles", roles},
        {"shapes", shapes},
        {"places", places},
        {"windowSide", windowSide},
        {"windowStride", windowStride},
        {"pooled", pooled},
        {"query", query},
        {"featureUnit", featureUnit},
        {"cellSumUnit", cellSumUnit},
        {"activationUnit", activationUnit},
        {"weightUnit", weightUnit},
        {"ceiling", ceiling},
        {"distances", Nearness::distances},
        {"trunkWeights", sizeof(Trunk::Weights) / sizeof(float)}};
    return sizes.contains(wanted) ? sizes.at(wanted) : -1;
}

Course* newCourse(int threads)
{
    return new Course(threads);
}

void deleteCourse(Course* course)
{
    delete course;
}

/// Returns the number of all its lessons, or calls `refuse` with the cause. There is no judge where
/// `weights` is null.
int addToCourse(Course* course, const char* lines, const std::uint8_t* weights, int weightBytes,
                void (*refuse)(const char*))
{
    try {
        std::optional<WeightFile> judge;
        if (weights != nullptr)
            judge.emplace(std::span(weights, weightBytes));
        course->add(lines, judge);
    } catch (const std::invalid_argument& fault) {
        refuse(fault.what());
    }
    return static_cast<int>(course->size());
}

void poolBatch(Course* course, const Course::Batch* batch)
{
    course->pool(*batch);
}

void rateBatch(Course* course, const Course::Batch* batch)
{
    course->rate(*batch);
}

void backwardBatch(Course* course, const Course::Batch* batch)
{
    course->backward(*batch);
}

} // extern "C"
