from fastapi import APIRouter

page_router = APIRouter()
api_router = APIRouter()
