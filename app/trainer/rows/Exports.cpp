// What learning/rows/native.py loads, through ctypes.

#include "app/trainer/rows/Course.h"

#include <map>

using namespace noughts;
using trainer::Course;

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
        {"pooled", pooled},
        {"hidden", hidden},
        {"queries", queries},
        {"roles", roles},
        {"shapes", shapes},
        {"places", places},
        {"windowSide", windowSide},
        {"windowStride", windowStride},
        {"surroundingsSide", surroundingsSide},
        {"rayLength", rayLength},
        {"tileSide", tileSide},
        {"featureUnit", featureUnit},
        {"activationUnit", activationUnit},
        {"weightUnit", weightUnit},
        {"factorUnit", factorUnit},
        {"distances", Nearness::distances},
        {"parts", Course::parts},
        {"weights", sizeof(trainer::Weights) / sizeof(float)}};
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

/// Returns the number of all its lessons, or calls `refuse` with the cause.
int addToCourse(Course* course, const char* lines, void (*refuse)(const char*))
{
    try {
        course->add(lines);
    } catch (const std::invalid_argument& fault) {
        refuse(fault.what());
    }
    return static_cast<int>(course->size());
}

void learnBatch(const Course* course, const Course::Batch* batch)
{
    course->learn(*batch);
}

} // extern "C"
